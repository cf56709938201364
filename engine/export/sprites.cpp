#include "export/sprites.hpp"

#include <algorithm>

#include "export/painter.hpp"

namespace skerry {
namespace {

std::uint8_t* bytes_of(const Sprite& sprite) {
    return reinterpret_cast<std::uint8_t*>(pixman_image_get_data(sprite.image.get()));
}

Sprite clear_sprite(PixelRect area, Sprite::Kind kind) {
    if (area.empty()) return {};
    const auto format = kind == Sprite::Kind::Mask ? PIXMAN_a8 : PIXMAN_a8r8g8b8;
    return {kind, area, pixman_image(format, {area.height(), area.width()})};
}

}  // namespace

PixmanImage pixman_image(pixman_format_code_t format, GridSize size, std::uint32_t* memory,
                         int stride) {
    PixmanImage image(pixman_image_create_bits(format, size.cols, size.rows, memory, 4 * stride));
    if (!image) check_cairo(CAIRO_STATUS_NO_MEMORY);
    return image;
}

Sprite sprite_of(const Drawing& drawing, float scale, PixelRect area, Sprite::Kind kind) {
    Sprite sprite = clear_sprite(area, kind);
    if (!sprite.image) return sprite;
    const CairoSurface surface(cairo_image_surface_create_for_data(
        bytes_of(sprite), kind == Sprite::Kind::Mask ? CAIRO_FORMAT_A8 : CAIRO_FORMAT_ARGB32,
        area.width(), area.height(), pixman_image_get_stride(sprite.image.get())));
    cairo_surface_set_device_offset(surface.get(), -area.left, -area.top);
    Painter(surface.get(), {}, scale).paint(drawing);
    cairo_surface_flush(surface.get());
    return sprite;
}

Sprite sprite_of(const TextMask& text) {
    const auto [rows, cols] = text.coverage.size();
    Sprite sprite = clear_sprite(
        PixelRect{0, 0, cols, rows}.moved(text.corner.col, text.corner.row), Sprite::Kind::Mask);
    if (!sprite.image) return sprite;
    const std::ptrdiff_t stride = pixman_image_get_stride(sprite.image.get());
    for (int row = 0; row < rows; ++row) {
        std::ranges::copy(text.coverage.row(row), bytes_of(sprite) + row * stride);
    }
    return sprite;
}

void SpriteCache::count_in(const Sprite& sprite) {
    constexpr std::size_t bookkeeping = 512;
    const std::size_t depth = sprite.kind == Sprite::Kind::Mask ? 1 : 4;
    new_bytes_ += bookkeeping + depth * sprite.area.width() * sprite.area.height();
}

void SpriteCache::end_frame() {
    constexpr std::size_t allowance = 24 << 20;
    constexpr unsigned frames_in_use = 4;
    if (new_bytes_ > allowance) {
        new_bytes_ = 0;
        std::erase_if(entries_, [&](const auto& entry) {
            return frame_ - entry.second.last_used >= frames_in_use;
        });
    }
    ++frame_;
}

}  // namespace skerry
