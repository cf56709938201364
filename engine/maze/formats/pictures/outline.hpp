#pragma once

#include <optional>

#include "maze/formats/pictures/tones.hpp"

namespace skerry::maze {

/// Where in a picture the maze is, and which tone its walls have.
struct Outline {
    std::uint8_t ink = dark;
    Region box;
    /// A closed line further out. If what is in `box` has no outer wall, this may be it.
    std::optional<Region> frame;
};

/// Works inwards past margins, frames and titles until it meets the outer wall. `ink` may be given.
/// Refuses a picture of several mazes.
Outline find_outline(const Bytes& tones, std::optional<std::uint8_t> ink, Progress& progress);

}  // namespace skerry::maze
