#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "draw/scene.hpp"
#include "export/fingerprint.hpp"
#include "export/pixels.hpp"

namespace skerry {

class Patchwork;

/// Turns scenes into pixels, for the window, PNGs and GIFs alike. It divides the picture into
/// tiles, takes a fingerprint of what lies on each, and redraws those that differ from last time.
class Rasteriser {
public:
    /// Text is drawn by cairo.
    Rasteriser();
    /// `mask_of` is asked once for each text, whatever its place and colour.
    explicit Rasteriser(std::function<TextMask(const Text&)> mask_of);
    ~Rasteriser();

    /// Adds a scene in front of the frame so far. `origin` lands on the top left pixel.
    void add(const Scene& scene, Point origin = {});
    /// Ends the frame: draws it over white, and returns where it had to. `target` must still hold
    /// the last frame, unless its size has changed or forget() was called.
    std::vector<PixelRect> paint(PixelView target);
    void forget() { size_ = {}; }

private:
    std::unique_ptr<Patchwork> patchwork_;
    GridSize size_;
    Grid<Fingerprint> shown_;  // one a tile
};

}  // namespace skerry
