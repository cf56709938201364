#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "draw/colour.hpp"
#include "export/pixels.hpp"

namespace skerry {

/// What changed since the frame before, in at most 255 colours of its own.
struct GifFrame {
    static constexpr std::uint8_t unchanged = 0;

    PixelRect area;  // round all the changes, and never empty
    std::vector<Colour> colour_table;
    std::vector<std::uint8_t> indexes;  // one for each pixel of the area
};

/// Looks for changes only in `redrawn`, and brings `before` up to date there. Where there are too
/// many colours, those of large areas stay exact and those of smoothed edges move a little.
/// Nothing is dithered.
GifFrame gif_frame(const Pixels& now, Pixels& before, std::span<const PixelRect> redrawn);

}  // namespace skerry
