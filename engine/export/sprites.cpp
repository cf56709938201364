#include "export/sprites.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "core/parallel.hpp"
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

void rasterise_sprite(Sprite& sprite) {
    const bool is_mask = sprite.kind == Sprite::Kind::Mask;
    const PixelRect area = sprite.area;
    const CairoSurface surface(cairo_image_surface_create_for_data(
        bytes_of(sprite), is_mask ? CAIRO_FORMAT_A8 : CAIRO_FORMAT_ARGB32, area.width(),
        area.height(), pixman_image_get_stride(sprite.image.get())));
    cairo_surface_set_device_offset(surface.get(), -area.left, -area.top);
    Painter(surface.get(), {}, sprite.scale).paint(*sprite.drawing);
    cairo_surface_flush(surface.get());
    if (is_mask) return;
    const std::span pixels(pixman_image_get_data(sprite.image.get()),
                           static_cast<std::size_t>(area.width()) * area.height());
    const Colour first = rgb(pixels[0]);
    if (std::ranges::all_of(pixels, [&](std::uint32_t pixel) { return pixel == first.pixel(); })) {
        sprite.solid = first;
    }
}

}  // namespace

PixmanImage pixman_image(pixman_format_code_t format, GridSize size, std::uint32_t* memory,
                         int stride) {
    PixmanImage image(pixman_image_create_bits(format, size.cols, size.rows, memory, 4 * stride));
    if (!image) check_cairo(CAIRO_STATUS_NO_MEMORY);
    // pixman finishes setting an image up on first use, which threads must not race to do.
    pixman_image_composite32(PIXMAN_OP_DST, image.get(), nullptr, image.get(), 0, 0, 0, 0, 0, 0, 0,
                             0);
    return image;
}

Sprite sprite_of(std::shared_ptr<const Drawing> drawing, float scale, PixelRect area,
                 Sprite::Kind kind) {
    Sprite sprite = clear_sprite(area, kind);
    sprite.drawing = std::move(drawing);
    sprite.scale = scale;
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

void SpriteCache::count_in(Sprite& sprite) {
    if (sprite.drawing && sprite.image) blank_.push_back(&sprite);
    constexpr std::size_t bookkeeping = 512;
    const std::size_t depth = sprite.kind == Sprite::Kind::Mask ? 1 : 4;
    new_bytes_ += bookkeeping + depth * sprite.area.width() * sprite.area.height();
}

void SpriteCache::rasterise_new(int threads) {
    constexpr std::size_t worth_threads = 48;
    parallel_for(blank_.size(), blank_.size() < worth_threads ? 1 : threads,
                 [&](std::size_t index) { rasterise_sprite(*blank_[index]); });
    blank_.clear();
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
