#pragma once

#include <deque>
#include <functional>
#include <span>
#include <vector>

#include "draw/scene.hpp"
#include "export/sprites.hpp"
#include "export/stretched_image.hpp"

namespace skerry {

/// A rectangle of whole pixels that shows a colour, a sprite or an image. Any part of one can be
/// drawn by itself, and comes out as it would in the whole.
struct Patch {
    PixelRect area;
    Colour colour;  // of a coloured sprite, only the alpha counts
    const Sprite* sprite = nullptr;
    Cell corner;  // where the sprite's top left pixel lies
    const StretchedImage* image = nullptr;

    bool hides_what_is_behind() const {
        return colour.alpha == 255 && (sprite == nullptr || sprite->solid);
    }
};

/// Breaks the shapes of a frame into patches. Whatever has curves or glyphs becomes a sprite, which
/// is rasterised only the first time that it is met.
class Patchwork {
public:
    explicit Patchwork(std::function<TextMask(const Text&)> mask_of);

    /// `origin` is the point of the scene that lands on the top left pixel.
    void add(const Scene& scene, Point origin);
    /// Back to front, beginning with white paper, and with their sprites ready.
    std::span<const Patch> finish(int threads);
    void begin_frame();

private:
    void add(const Box& box);
    void add(const Line& line);
    void add(const Figure& figure);
    void add(const Stamp& stamp);
    void add(const Mosaic& mosaic);
    void add(const Text& text);
    void add(const Image& image);

    void add_whole(const Figure& figure);
    void fill(PixelRect area, Colour colour);
    void place(const Sprite& sprite, int x, int y, Colour colour, PixelRect within);
    PixelRect snapped(Rect rect) const;

    std::function<TextMask(const Text&)> mask_of_;
    SpriteCache sprites_;
    std::vector<Patch> patches_;
    std::deque<StretchedImage> images_;
    // Of the scene being added.
    Point origin_;
    PixelRect clip_;
};

}  // namespace skerry
