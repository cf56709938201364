#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace skerry {

/// What changed since the frame before, in at most 255 colours of its own.
struct GifFrame {
    static constexpr std::uint8_t unchanged = 0;

    std::vector<std::uint8_t> colour_table;  // red, green and blue of each index
    std::vector<std::uint8_t> indexes;       // one a pixel
};

/// `before` is empty for the first frame. Where there are too many colours, those of large areas
/// stay exact and those of smoothed edges move a little. Nothing is dithered.
GifFrame gif_frame(std::span<const std::uint32_t> now, std::span<const std::uint32_t> before);

}  // namespace skerry
