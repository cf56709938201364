#include "export/canvas.hpp"

#include <cairo-ft.h>
#include <cairo-pdf.h>
#include <utf8cpp/utf8.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>
#include <mutex>
#include <numbers>

#include "core/error.hpp"
#include "core/text.hpp"
#include "export/encoded_bytes.hpp"

namespace skerry {
namespace {

using Surface = std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)>;

void check_cairo(cairo_status_t status) {
    if (status == CAIRO_STATUS_SUCCESS) return;
    refuse("the picture cannot be drawn: {}", cairo_status_to_string(status));
}

cairo_font_face_t* load_face(Font font) {
    static FT_Library library = nullptr;
    const std::string_view bytes = font_bytes(font);
    FT_Face face = nullptr;
    FT_Error error = library == nullptr ? FT_Init_FreeType(&library) : 0;
    if (error == 0) {
        error = FT_New_Memory_Face(library, reinterpret_cast<const FT_Byte*>(bytes.data()),
                                   std::ssize(bytes), 0, &face);
    }
    if (error != 0) refuse("the picture's font cannot be loaded: FreeType error {}", error);
    return cairo_ft_font_face_create_for_ft_face(face, FT_LOAD_NO_HINTING);
}

/// Faces are kept for good, because cairo's caches hold on to them. One that has met an error
/// repeats it for ever, so a fresh one takes its place.
cairo_font_face_t* face_of(Font font) {
    static std::mutex mutex;
    static std::array<cairo_font_face_t*, 5> faces{};
    const std::scoped_lock lock(mutex);
    cairo_font_face_t*& face = faces[static_cast<std::size_t>(font)];
    if (face == nullptr || cairo_font_face_status(face) != CAIRO_STATUS_SUCCESS) {
        face = load_face(font);
    }
    return face;
}

/// Shares the memory of `pixels`.
Surface surface_over(const Pixels& pixels) {
    auto* const bytes =
        reinterpret_cast<unsigned char*>(const_cast<std::uint32_t*>(pixels.values().data()));
    const auto [rows, cols] = pixels.size();
    return {cairo_image_surface_create_for_data(bytes, CAIRO_FORMAT_RGB24, cols, rows, 4 * cols),
            cairo_surface_destroy};
}

class Painter {
public:
    Painter(cairo_surface_t* surface, Rect bounds, double scale) : cairo_(cairo_create(surface)) {
        cairo_scale(cairo_, scale, scale);
        cairo_translate(cairo_, -bounds.x, -bounds.y);
        cairo_set_line_cap(cairo_, CAIRO_LINE_CAP_ROUND);
        cairo_set_line_join(cairo_, CAIRO_LINE_JOIN_ROUND);
        cairo_set_fill_rule(cairo_, CAIRO_FILL_RULE_EVEN_ODD);
    }
    Painter(const Painter&) = delete;
    Painter& operator=(const Painter&) = delete;
    ~Painter() { cairo_destroy(cairo_); }

    void paint(const Shape& shape) {
        std::visit([this](const auto& kind) { draw(kind); }, shape);
        check_cairo(cairo_status(cairo_));
    }

private:
    void draw(const Box& box) {
        trace(box.rect, box.radius);
        if (box.outline > 0) trace(box.rect.inset(box.outline), box.radius - box.outline);
        use(box.colour);
        cairo_fill(cairo_);
    }

    void draw(const Line& line) {
        if (line.points.empty()) return;
        cairo_move_to(cairo_, line.points[0].x, line.points[0].y);
        for (const Point point : line.points) cairo_line_to(cairo_, point.x, point.y);
        use(line.colour);
        cairo_set_line_width(cairo_, line.width);
        cairo_stroke(cairo_);
    }

    void draw(const Figure& figure) {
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
        cairo_set_fill_rule(cairo_, CAIRO_FILL_RULE_WINDING);
        figure.stroke > 0 ? cairo_stroke(cairo_) : cairo_fill(cairo_);
        cairo_set_fill_rule(cairo_, CAIRO_FILL_RULE_EVEN_ODD);
    }

    template <class Stamps>
    void draw(const Stamps& stamps) {
        for (const Figure& figure : figures_of(stamps)) draw(figure);
    }

    void draw(const Text& text) {
        if (text.size <= 0) return;
        const std::string shown = printable(text.text);
        cairo_set_font_face(cairo_, face_of(text.font));
        cairo_set_font_size(cairo_, text.size);
        cairo_text_extents_t extents;
        cairo_text_extents(cairo_, shown.c_str(), &extents);
        cairo_move_to(cairo_, text.anchor.x - extents.x_advance * static_cast<int>(text.align) / 2,
                      text.anchor.y + baseline_drop(text));
        use(text.colour);
        cairo_show_text(cairo_, shown.c_str());
        cairo_new_path(cairo_);
    }

    void draw(const Image& image) {
        const GridSize size = image.pixels->size();
        if (image.rect.empty() || size.cell_count() == 0) return;
        cairo_save(cairo_);
        cairo_translate(cairo_, image.rect.x, image.rect.y);
        cairo_scale(cairo_, double{image.rect.width} / size.cols,
                    double{image.rect.height} / size.rows);
        cairo_set_source_surface(cairo_, surface_over(*image.pixels).get(), 0, 0);
        cairo_pattern_set_filter(cairo_get_source(cairo_), CAIRO_FILTER_NEAREST);
        cairo_paint(cairo_);
        cairo_restore(cairo_);
    }

    void use(Colour colour) {
        cairo_set_source_rgba(cairo_, colour.red / 255.0, colour.green / 255.0, colour.blue / 255.0,
                              colour.alpha / 255.0);
    }

    void trace(Rect rect, float radius) {
        radius = std::min({radius, rect.width / 2, rect.height / 2});
        if (radius <= 0) return cairo_rectangle(cairo_, rect.x, rect.y, rect.width, rect.height);
        constexpr double quarter = std::numbers::pi / 2;
        const Rect centres = rect.inset(radius);
        cairo_new_sub_path(cairo_);
        cairo_arc(cairo_, centres.right(), centres.bottom(), radius, 0, quarter);
        cairo_arc(cairo_, centres.x, centres.bottom(), radius, quarter, 2 * quarter);
        cairo_arc(cairo_, centres.x, centres.y, radius, 2 * quarter, 3 * quarter);
        cairo_arc(cairo_, centres.right(), centres.y, radius, 3 * quarter, 4 * quarter);
        cairo_close_path(cairo_);
    }

    cairo_t* cairo_;
};

}  // namespace

GridSize pixel_size_of(Rect bounds) {
    const auto fits = [](float extent) { return extent > 0 && extent <= max_picture_extent; };
    if (!fits(bounds.width) || !fits(bounds.height)) {
        refuse("a picture must be 1 to {} pixels each way, and this would be {:.0f} by {:.0f}",
               with_commas(max_picture_extent), bounds.width, bounds.height);
    }
    return {static_cast<int>(std::ceil(bounds.height)), static_cast<int>(std::ceil(bounds.width))};
}

void rasterise(const Scene& scene, Pixels& pixels) {
    const GridSize size = pixel_size_of(scene.bounds);
    if (pixels.size() != size) pixels = Pixels(size);
    std::ranges::fill(pixels.values(), rgb(0xFFFFFF).pixel());
    const Surface surface = surface_over(pixels);
    Painter painter(surface.get(), scene.bounds, 1);
    for (const Shape& shape : scene.shapes) painter.paint(shape);
    cairo_surface_flush(surface.get());
    check_cairo(cairo_surface_status(surface.get()));
}

std::string pdf_of(std::span<const Scene> pages, float pixels_per_inch, const std::string& title,
                   Progress& progress) {
    const double points_per_pixel = 72 / double{pixels_per_inch};
    EncodedBytes pdf;
    const auto collect = [](void* encoded, const unsigned char* bytes, unsigned count) {
        return EncodedBytes::append(encoded, bytes, count) ? CAIRO_STATUS_SUCCESS
                                                           : CAIRO_STATUS_NO_MEMORY;
    };
    const Surface surface(cairo_pdf_surface_create_for_stream(collect, &pdf, 1, 1),
                          cairo_surface_destroy);
    cairo_pdf_surface_set_metadata(surface.get(), CAIRO_PDF_METADATA_TITLE,
                                   printable(title).c_str());
    for (const Scene& page : pages) {
        cairo_pdf_surface_set_size(surface.get(), page.bounds.width * points_per_pixel,
                                   page.bounds.height * points_per_pixel);
        Painter painter(surface.get(), page.bounds, points_per_pixel);
        for (const Shape& shape : page.shapes) {
            painter.paint(shape);
            progress.advance();
        }
        cairo_surface_show_page(surface.get());
    }
    cairo_surface_finish(surface.get());
    pdf.check();
    check_cairo(cairo_surface_status(surface.get()));
    return pdf.take();
}

float baseline_drop(const Text& text) {
    return text.size * (text.font == Font::Icon ? 0.5F : 0.364F);
}

std::string printable(std::string_view text) {
    std::u32string characters = utf8::utf8to32(utf8::replace_invalid(std::string(text)));
    const auto unprintable = [](char32_t c) {
        const bool noncharacter = (c & 0xFFFE) == 0xFFFE || (c >= 0xFDD0 && c <= 0xFDEF);
        return c < U' ' || noncharacter;
    };
    std::ranges::replace_if(characters, unprintable, U' ');
    return utf8::utf32to8(characters);
}

}  // namespace skerry
