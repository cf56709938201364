#pragma once

#include "maze/formats/pictures/outline.hpp"

namespace skerry::maze {

/// What a pixel is, in the order of how like a wall that is.
namespace pixel {
inline constexpr std::uint8_t blank = 0;
inline constexpr std::uint8_t coloured = 1;  // as dark as ink, but of another colour
inline constexpr std::uint8_t faint = 2;
inline constexpr std::uint8_t ink = 3;
}  // namespace pixel

enum class Hue : std::uint8_t { None, Red, Orange, Yellow, Green, Blue, Purple };

/// A marker: a small patch of colour, or a letter or a dot in the walls' own ink.
struct Spot {
    Hue hue = Hue::None;
    Region box;
};

/// A picture of a maze, sorted into walls and everything else.
struct Inking {
    Bytes pixels;
    Outline outline;
    // How many pixels wide these usually are.
    int wall = 1;
    int passage = 1;
    bool is_soft = false;
    std::vector<Spot> spots;

    bool has_thin_walls() const { return 2 * wall <= passage; }
};

/// `ink` may say whether the walls are dark or light.
Inking find_inking(const Raster& raster, const Tones& shades, std::optional<std::uint8_t> ink,
                   Progress& progress);

}  // namespace skerry::maze
