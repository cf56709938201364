#include "export/painter.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "export/text_painting.hpp"

namespace skerry {
namespace {

/// Clockwise. With `right` and `left` exchanged it runs the other way, and so cuts a hole.
void add_rounded(Contour& contour, float left, float right, Rect rect, float radius) {
    const float top = rect.y;
    const float bottom = rect.bottom();
    radius = std::min({radius, rect.width / 2, rect.height / 2});
    if (radius <= 0) {
        contour.add_polygon({{left, top}, {right, top}, {right, bottom}, {left, bottom}});
        return;
    }
    const float inward = left < right ? radius : -radius;
    contour.move_to({right - inward, top}).bend_to({right, top}, {right, top + radius});
    contour.line_to({right, bottom - radius}).bend_to({right, bottom}, {right - inward, bottom});
    contour.line_to({left + inward, bottom}).bend_to({left, bottom}, {left, bottom - radius});
    contour.line_to({left, top + radius}).bend_to({left, top}, {left + inward, top}).close();
}

}  // namespace

void check_cairo(cairo_status_t status) {
    if (status == CAIRO_STATUS_SUCCESS) return;
    if (status == CAIRO_STATUS_NO_MEMORY) throw std::bad_alloc();
    refuse("the picture cannot be drawn: {}", cairo_status_to_string(status));
}

Figure figure_of(const Box& box) {
    Figure figure{.colour = box.colour};
    add_rounded(figure.contour, box.rect.x, box.rect.right(), box.rect, box.radius);
    if (const Rect hole = box.rect.inset(box.outline); box.outline > 0 && !hole.empty()) {
        add_rounded(figure.contour, hole.right(), hole.x, hole, box.radius - box.outline);
    }
    return figure;
}

Figure figure_of(const Line& line) {
    Figure figure{.colour = line.colour, .stroke = line.width};
    if (line.points.empty() || line.width <= 0) return figure;
    figure.contour.move_to(line.points[0]);
    // One point alone is a dot.
    for (const Point point : std::span(line.points).subspan(line.points.size() > 1 ? 1 : 0)) {
        figure.contour.line_to(point);
    }
    return figure;
}

Painter::Painter(cairo_surface_t* surface, Point origin, double scale)
    : owned_(cairo_create(surface)), cairo_(owned_.get()) {
    cairo_scale(cairo_, scale, scale);
    cairo_translate(cairo_, -origin.x, -origin.y);
    cairo_set_line_cap(cairo_, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cairo_, CAIRO_LINE_JOIN_ROUND);
}

void Painter::paint(const Shape& shape) {
    std::visit([this](const auto& kind) { draw(kind); }, shape);
    check_cairo(cairo_status(cairo_));
}

void Painter::paint(const Drawing& drawing) {
    for (const Figure& figure : drawing) draw(figure);
    check_cairo(cairo_status(cairo_));
}

void Painter::draw(const Box& box) {
    if (box.radius > 0 || box.outline > 0) return draw(figure_of(box));
    use(box.colour);
    cairo_rectangle(cairo_, box.rect.x, box.rect.y, box.rect.width, box.rect.height);
    cairo_fill(cairo_);
}

void Painter::draw(const Line& line) {
    draw(figure_of(line));
}

void Painter::draw(const Figure& figure) {
    if (figure.contour.verbs().empty()) return;
    const Point* at = figure.contour.points().data();
    for (const Contour::Verb verb : figure.contour.verbs()) {
        switch (verb) {
            case Contour::Verb::Move:
                cairo_move_to(cairo_, at->x, at->y);
                ++at;
                break;
            case Contour::Verb::Line:
                cairo_line_to(cairo_, at->x, at->y);
                ++at;
                break;
            case Contour::Verb::Curve:
                cairo_curve_to(cairo_, at[0].x, at[0].y, at[1].x, at[1].y, at[2].x, at[2].y);
                at += 3;
                break;
            case Contour::Verb::Close: cairo_close_path(cairo_);
        }
    }
    use(figure.colour);
    cairo_set_line_width(cairo_, figure.stroke);
    figure.stroke > 0 ? cairo_stroke(cairo_) : cairo_fill(cairo_);
}

void Painter::draw(const Text& text) {
    use(text.colour);
    paint_text(cairo_, text);
}

void Painter::draw(const Image& image) {
    const auto [rows, cols] = image.pixels->size();
    if (image.rect.empty() || rows == 0 || cols == 0) return;
    auto* const bytes =
        reinterpret_cast<unsigned char*>(const_cast<std::uint32_t*>(image.pixels->values().data()));
    const CairoSurface source(
        cairo_image_surface_create_for_data(bytes, CAIRO_FORMAT_RGB24, cols, rows, 4 * cols));
    cairo_save(cairo_);
    cairo_translate(cairo_, image.rect.x, image.rect.y);
    cairo_scale(cairo_, double{image.rect.width} / cols, double{image.rect.height} / rows);
    cairo_set_source_surface(cairo_, source.get(), 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cairo_), CAIRO_FILTER_NEAREST);
    cairo_paint(cairo_);
    cairo_restore(cairo_);
}

void Painter::use(Colour colour) {
    cairo_set_source_rgba(cairo_, colour.red / 255.0, colour.green / 255.0, colour.blue / 255.0,
                          colour.alpha / 255.0);
}

TextMask painted_text_mask(const Text& text) {
    const Shape plain = Text{text.text, {}, text.size, Colour{}, text.align, text.font};
    // A dry run finds how far the ink reaches.
    constexpr double reach = 16'000;
    const cairo_rectangle_t most{-reach, -reach, 2 * reach, 2 * reach};
    const CairoSurface dry_run(cairo_recording_surface_create(CAIRO_CONTENT_ALPHA, &most));
    Painter(dry_run.get()).paint(plain);
    cairo_rectangle_t ink{};
    cairo_recording_surface_ink_extents(dry_run.get(), &ink.x, &ink.y, &ink.width, &ink.height);
    if (ink.width <= 0 || ink.height <= 0) return {};

    const int cols = cairo_format_stride_for_width(CAIRO_FORMAT_A8, static_cast<int>(ink.width));
    const int rows = static_cast<int>(ink.height);
    TextMask mask{Grid<std::uint8_t>({rows, cols}),
                  {static_cast<int>(ink.y), static_cast<int>(ink.x)}};
    const CairoSurface surface(cairo_image_surface_create_for_data(
        mask.coverage.values().data(), CAIRO_FORMAT_A8, cols, rows, cols));
    Painter(surface.get(), {static_cast<float>(ink.x), static_cast<float>(ink.y)}).paint(plain);
    cairo_surface_flush(surface.get());
    return mask;
}

}  // namespace skerry
