#include "platform/renderer.hpp"

#include <cmath>

namespace skerry::window {
namespace {

int nearest(float value) {
    return static_cast<int>(std::floor(value + 0.5F));
}

bool overlap(const SDL_Rect& a, const SDL_Rect& b) {
    return a.w > 0 && a.h > 0 && a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h &&
           b.y < a.y + a.h;
}

/// Which of `count` source pixels each of `shown` screen pixels takes, from screen pixel `first`.
std::vector<int> nearest_sources(int first, int shown, float start, float length, int count) {
    std::vector<int> sources(shown);
    for (int pixel = 0; pixel < shown; ++pixel) {
        const float along = (static_cast<float>(first + pixel) + 0.5F - start) / length;
        sources[pixel] =
            std::clamp(static_cast<int>(along * static_cast<float>(count)), 0, count - 1);
    }
    return sources;
}

}  // namespace

SDL_Rect pixels_of(Rect rect) {
    const int left = nearest(rect.x);
    const int top = nearest(rect.y);
    return {left, top, nearest(rect.right()) - left, nearest(rect.bottom()) - top};
}

void Renderer::draw(const Scene& scene) {
    clip_ = pixels_of(scene.bounds);
    if (SDL_RectEmpty(&clip_) == SDL_TRUE) return;
    SDL_RenderSetClipRect(renderer_, &clip_);
    for (const Shape& shape : scene.shapes) {
        std::visit(
            [this](const auto& kind) {
                if constexpr (requires { this->draw_shape(kind); }) draw_shape(kind);
            },
            shape);
    }
}

void Renderer::present() {
    SDL_RenderPresent(renderer_);
    typesetter_.end_frame();
    rings_.end_frame();
    canvases_.end_frame();
}

void Renderer::fill(SDL_Rect rect, Colour colour) {
    if (colour.alpha == 0 || !overlap(rect, clip_)) return;
    SDL_SetRenderDrawBlendMode(renderer_,
                               colour.alpha == 255 ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(renderer_, colour.red, colour.green, colour.blue, colour.alpha);
    SDL_RenderFillRect(renderer_, &rect);
}

SDL_Texture* Renderer::white_ring(int radius, int thickness) {
    const auto make = [&] {
        const auto outer = static_cast<float>(radius);
        const float inner = thickness < radius ? static_cast<float>(radius - thickness) : -1;
        Grid<std::uint32_t> pixels({2 * radius, 2 * radius});
        for_each_cell(pixels.size(), [&](Cell pixel) {
            const float distance = std::hypot(static_cast<float>(pixel.row) + 0.5F - outer,
                                              static_cast<float>(pixel.col) + 0.5F - outer);
            const float cover = std::min(outer - distance, distance - inner) + 0.5F;
            pixels[pixel] = rgb(0xFFFFFF).faded(std::clamp(cover, 0.F, 1.F)).pixel();
        });
        Texture ring(
            checked(SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_ARGB8888,
                                      SDL_TEXTUREACCESS_STREAMING, 2 * radius, 2 * radius)));
        SDL_UpdateTexture(ring.get(), nullptr, pixels.values().data(), 8 * radius);
        SDL_SetTextureBlendMode(ring.get(), SDL_BLENDMODE_BLEND);
        return ring;
    };
    return rings_.get(radius << 16 | thickness, make).get();
}

void Renderer::draw_shape(const Box& box) {
    const auto [x, y, w, h] = pixels_of(box.rect);
    if (!overlap({x, y, w, h}, clip_)) return;
    const Colour colour = box.colour;
    const int r = std::min({nearest(box.radius), w / 2, h / 2});
    const int rim = box.outline > 0 ? std::max(1, nearest(box.outline)) : 0;

    // Four quarters of a ring make the corners, and rectangles the rest.
    const int band = rim > 0 ? rim : r;
    const int side = std::max(r, band);
    fill({x + r, y, w - 2 * r, band}, colour);
    fill({x + r, y + h - band, w - 2 * r, band}, colour);
    fill({x, y + side, rim > 0 ? rim : w, h - 2 * side}, colour);
    fill({x + w - rim, y + side, rim, h - 2 * side}, colour);
    if (r == 0) return;
    SDL_Texture* const ring = white_ring(r, std::min(band, r));
    SDL_SetTextureColorMod(ring, colour.red, colour.green, colour.blue);
    SDL_SetTextureAlphaMod(ring, colour.alpha);
    for (const Cell corner : {Cell{0, 0}, Cell{0, 1}, Cell{1, 0}, Cell{1, 1}}) {
        const SDL_Rect from{corner.col * r, corner.row * r, r, r};
        const SDL_Rect to{x + corner.col * (w - r), y + corner.row * (h - r), r, r};
        SDL_RenderCopy(renderer_, ring, &from, &to);
    }
}

void Renderer::draw_shape(const Line& line) {
    const float half = std::max(1.F, std::round(line.width)) / 2;
    for (std::size_t index = line.points.size() > 1 ? 1 : 0; index < line.points.size(); ++index) {
        const Point from = line.points[index > 0 ? index - 1 : 0];
        const Point to = line.points[index];
        const Rect span = Rect::around(from, half).joined(Rect::around(to, half));
        if (from.x == to.x || from.y == to.y) {
            draw_shape(Box{span, line.colour, half > 1 ? half : 0});
        } else if (overlap(pixels_of(span), clip_)) {
            draw_slanted(from, to, std::max(line.width, 1.F) / 2, line.colour);
        }
    }
}

/// Row by row: one rectangle for the pixels well inside, and the rest by their distance.
void Renderer::draw_slanted(Point from, Point to, float half_width, Colour colour) {
    if (from.y > to.y) std::swap(from, to);
    const Point along = to - from;
    const auto cover_at = [&](int x, int y) {
        const Point offset =
            Point{static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F} - from;
        const float share =
            (offset.x * along.x + offset.y * along.y) / (along.x * along.x + along.y * along.y);
        const Point away = offset - along * std::clamp(share, 0.F, 1.F);
        return std::clamp(half_width + 0.5F - std::sqrt(away.x * away.x + away.y * away.y), 0.F,
                          1.F);
    };
    const float reach = half_width + 1;
    const auto x_at = [&](float y) {
        return from.x + along.x * std::clamp((y - from.y) / along.y, 0.F, 1.F);
    };
    const int bottom = std::min(nearest(to.y + reach), clip_.y + clip_.h);
    for (int y = std::max(nearest(from.y - reach), clip_.y); y < bottom; ++y) {
        const float above = x_at(static_cast<float>(y) - reach);
        const float below = x_at(static_cast<float>(y) + reach);
        const int right = std::min(nearest(std::max(above, below) + reach), clip_.x + clip_.w);
        for (int x = std::max(nearest(std::min(above, below) - reach), clip_.x); x < right;) {
            const float cover = cover_at(x, y);
            const int start = x++;
            while (cover == 1 && x < right && cover_at(x, y) == 1) ++x;
            fill({start, y, x - start, 1}, colour.faded(cover));
        }
    }
}

void Renderer::draw_shape(const Text& text) {
    SDL_Texture* const texture = typesetter_.texture_of(text);
    if (texture == nullptr) return;
    SDL_Rect to{};
    SDL_QueryTexture(texture, nullptr, nullptr, &to.w, &to.h);
    to.x = nearest(text.anchor.x) - to.w * static_cast<int>(text.align) / 2;
    to.y = nearest(text.anchor.y) - to.h / 2;
    SDL_SetTextureAlphaMod(texture, text.colour.alpha);
    SDL_RenderCopy(renderer_, texture, nullptr, &to);
}

/// Stretched here, not by SDL, whose stretching shifts by part of a cell when it is clipped.
void Renderer::draw_shape(const Image& image) {
    const SDL_Rect whole = pixels_of(image.rect);
    SDL_Rect to{};
    if (SDL_IntersectRect(&whole, &clip_, &to) == SDL_FALSE) return;
    const auto make_canvas = [&] {
        return Texture(checked(SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_RGB888,
                                                 SDL_TEXTUREACCESS_STREAMING, clip_.w, clip_.h)));
    };
    SDL_Texture* const canvas = canvases_.get(clip_.w << 16 | clip_.h, make_canvas).get();
    const SDL_Rect from{0, 0, to.w, to.h};
    void* memory = nullptr;
    int pitch = 0;
    if (SDL_LockTexture(canvas, &from, &memory, &pitch) != 0) return;
    const GridSize size = image.pixels->size();
    const auto rows = nearest_sources(to.y, to.h, image.rect.y, image.rect.height, size.rows);
    const auto cols = nearest_sources(to.x, to.w, image.rect.x, image.rect.width, size.cols);
    for (std::size_t y = 0; y < rows.size(); ++y) {
        std::uint32_t* const out = static_cast<std::uint32_t*>(memory) + y * (pitch / 4);
        const auto source = image.pixels->row(rows[y]);
        if (y > 0 && rows[y] == rows[y - 1]) {
            std::copy_n(out - pitch / 4, to.w, out);
        } else {
            std::ranges::transform(cols, out, [&](int col) { return source[col]; });
        }
    }
    SDL_UnlockTexture(canvas);
    SDL_RenderCopy(renderer_, canvas, &from, &to);
}

}  // namespace skerry::window
