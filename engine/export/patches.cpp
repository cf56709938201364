#include "export/patches.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "export/canvas.hpp"
#include "export/figure_geometry.hpp"
#include "export/painter.hpp"

namespace skerry {
namespace {

constexpr PixelRect any_picture{0, 0, max_picture_extent, max_picture_extent};

/// Anything larger is rasterised only where it shows.
constexpr int largest_whole_sprite = 1024;

/// Keeps apart the names of sprites that were made in different ways.
enum Source : std::uint8_t { FromCorners, FromFigure, FromStamp, FromText };

Sprite mask_sprite(Figure figure, int width, int height) {
    auto alone = std::make_shared<Drawing>();
    alone->push_back(std::move(figure));
    return sprite_of(std::move(alone), 1, {0, 0, width, height}, Sprite::Kind::Mask);
}

bool is_huge(PixelRect area) {
    return std::max(area.width(), area.height()) > largest_whole_sprite;
}

}  // namespace

Patchwork::Patchwork(std::function<TextMask(const Text&)> mask_of) : mask_of_(std::move(mask_of)) {
    begin_frame();
}

void Patchwork::begin_frame() {
    patches_.assign(1, {any_picture, rgb(0xFFFFFF)});
    images_.clear();
    sprites_.end_frame();
}

std::span<const Patch> Patchwork::finish(int threads) {
    sprites_.rasterise_new(threads);
    return patches_;
}

void Patchwork::add(const Scene& scene, Point origin) {
    origin_ = origin;
    clip_ = snapped(scene.bounds).clipped(any_picture);
    if (clip_.empty()) return;
    for (const Shape& shape : scene.shapes) {
        std::visit([this](const auto& kind) { add(kind); }, shape);
    }
}

PixelRect Patchwork::snapped(Rect rect) const {
    return PixelRect::nearest({rect.x - origin_.x, rect.y - origin_.y, rect.width, rect.height});
}

void Patchwork::fill(PixelRect area, Colour colour) {
    area = area.clipped(clip_);
    if (!area.empty() && colour.alpha > 0) patches_.push_back({area, colour});
}

void Patchwork::place(const Sprite& sprite, int x, int y, Colour colour, PixelRect within) {
    const PixelRect whole = sprite.area.moved(x, y);
    const PixelRect area = whole.clipped(within).clipped(clip_);
    if (area.empty() || colour.alpha == 0) return;
    patches_.push_back({area, colour, &sprite, {whole.top, whole.left}});
}

/// Boxes keep to whole pixels, so their edges are crisp and all but their corners is plain colour.
void Patchwork::add(const Box& box) {
    constexpr int largest_corner = 128;
    PixelRect area = snapped(box.rect);
    if (box.radius > 0 && box.rect.width == box.rect.height) {
        area.right = area.left + nearest_pixel(box.rect.width);  // a disc stays round
        area.bottom = area.top + area.width();
    }
    if (area.clipped(clip_).empty()) return;
    const int most = (std::min(area.width(), area.height()) + 1) / 2;
    const int radius = std::clamp(nearest_pixel(box.radius), 0, most);
    const int rim = box.outline > 0 ? std::clamp(nearest_pixel(box.outline), 1, most) : 0;
    const int corner = std::max(radius, rim);
    if (corner == 0) return fill(area, box.colour);
    if (corner > largest_corner) return add_whole(figure_of(box));

    // The sprite is the same box with its straight stretches taken out.
    const int width = std::min(area.width(), 2 * corner);
    const int height = std::min(area.height(), 2 * corner);
    const Sprite& corners =
        sprites_.get(Fingerprint().with(+FromCorners, width, height, radius, rim), [&] {
            const Box small{{0, 0, static_cast<float>(width), static_cast<float>(height)},
                            Colour{},
                            static_cast<float>(radius),
                            static_cast<float>(rim)};
            return mask_sprite(figure_of(small), width, height);
        });
    const auto [left, top, right, bottom] = area;
    const Colour colour = box.colour;
    if (width == area.width() && height == area.height())
        return place(corners, left, top, colour, area);
    const PixelRect inner{left + corner, top + corner, right - (width - corner),
                          bottom - (height - corner)};
    const int far_x = right - width;
    const int far_y = bottom - height;
    place(corners, left, top, colour, {left, top, inner.left, inner.top});
    place(corners, far_x, top, colour, {inner.right, top, right, inner.top});
    place(corners, left, far_y, colour, {left, inner.bottom, inner.left, bottom});
    place(corners, far_x, far_y, colour, {inner.right, inner.bottom, right, bottom});
    const int band = rim > 0 ? rim : corner;
    fill({inner.left, top, inner.right, top + band}, colour);
    fill({inner.left, std::max(bottom - band, top + band), inner.right, bottom}, colour);
    if (rim == 0) return fill({left, inner.top, right, inner.bottom}, colour);
    fill({left, inner.top, left + rim, inner.bottom}, colour);
    fill({std::max(right - rim, left + rim), inner.top, right, inner.bottom}, colour);
}

/// A line that only runs across and down keeps to whole pixels too.
void Patchwork::add(const Line& line) {
    const auto slants = [](Point from, Point to) { return from.x != to.x && from.y != to.y; };
    if (line.width <= 0 || std::ranges::adjacent_find(line.points, slants) != line.points.end()) {
        return add(figure_of(line));
    }
    Line crisp{line.points, line.colour, std::max(1.F, std::round(line.width))};
    const Point half{crisp.width / 2, crisp.width / 2};
    for (Point& point : crisp.points) {
        point = snapped(Rect::around(point, half.x)).top_left() + half + origin_;
    }
    add(figure_of(crisp));
}

void Patchwork::add(const Figure& figure) {
    constexpr float small = 128;
    const Rect ink = ink_of(figure);
    const bool may_overlap_itself = figure.stroke > 0 && figure.colour.alpha == 255;
    if (may_overlap_itself && std::max(ink.width, ink.height) > small) {
        // A path that grows then changes only at its tip, and one on a grid repeats its sprites.
        for_each_part(figure, [this](const Figure& part) { add_whole(part); });
    } else {
        add_whole(figure);
    }
}

void Patchwork::add_whole(const Figure& figure) {
    Rect ink = ink_of(figure);
    if (ink.empty() || figure.colour.alpha == 0) return;
    ink = {ink.x - origin_.x, ink.y - origin_.y, ink.width, ink.height};
    PixelRect area = PixelRect::covering(ink);
    if (area.clipped(clip_).empty()) return;
    if (is_huge(area)) area = area.clipped(clip_);

    // Named by its points within the sprite, it is found again after a move by whole pixels.
    constexpr float steps_a_pixel = 32;
    const Point corner = origin_ + area.top_left();
    const auto steps_of = [&](float offset) { return nearest_pixel(offset * steps_a_pixel); };
    Fingerprint name = Fingerprint().with(+FromFigure, area.width(), area.height(), figure.stroke,
                                          figure.contour.verbs());
    for (const Point point : figure.contour.points()) {
        name = name.with(steps_of(point.x - corner.x), steps_of(point.y - corner.y));
    }
    const auto make = [&] {
        Figure placed{.stroke = figure.stroke};
        placed.contour.add_placed(figure.contour, [&](Point point) {
            return Point{static_cast<float>(steps_of(point.x - corner.x)),
                         static_cast<float>(steps_of(point.y - corner.y))} *
                   (1 / steps_a_pixel);
        });
        return mask_sprite(std::move(placed), area.width(), area.height());
    };
    place(sprites_.get(name, make), area.left, area.top, figure.colour, area);
}

void Patchwork::add(const Stamp& stamp) {
    if (!(stamp.scale > 0)) return;
    const auto address = reinterpret_cast<std::uintptr_t>(stamp.drawing.get());
    const Sprite& sprite = sprites_.get(Fingerprint().with(+FromStamp, address, stamp.scale), [&] {
        const PixelRect ink = ink_of(*stamp.drawing, stamp.scale);
        return sprite_of(stamp.drawing, stamp.scale, is_huge(ink) ? PixelRect{} : ink,
                         Sprite::Kind::Coloured);
    });
    if (!sprite.image) {
        for (const Figure& figure : figures_of(stamp)) add(figure);
        return;
    }
    const Point at = stamp.at - origin_;
    place(sprite, nearest_pixel(at.x), nearest_pixel(at.y),
          Colour{}.faded(std::clamp(stamp.opacity, 0.F, 1.F)), clip_);
}

void Patchwork::add(const Mosaic& mosaic) {
    for (const Stamp& piece : mosaic.pieces) add(piece);
}

void Patchwork::add(const Text& text) {
    const Point at = text.anchor - origin_;
    const int y = nearest_pixel(at.y);
    const int reach = nearest_pixel(2 * text.size);
    if (text.text.empty() || y + reach < clip_.top || y - reach > clip_.bottom) return;
    const Fingerprint name =
        Fingerprint().with(+FromText, std::string_view(text.text), text.size,
                           static_cast<int>(text.font), static_cast<int>(text.align));
    place(sprites_.get(name, [&] { return sprite_of(mask_of_(text)); }), nearest_pixel(at.x), y,
          text.colour, clip_);
}

void Patchwork::add(const Image& image) {
    const PixelRect area = snapped(image.rect).clipped(clip_);
    if (area.empty() || image.pixels->size().cell_count() == 0) return;
    patches_.push_back({.area = area, .image = &images_.emplace_back(image, origin_, area)});
}

}  // namespace skerry
