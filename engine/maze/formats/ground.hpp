#pragma once

#include "maze/formats/ends.hpp"
#include "maze/formats/pieces.hpp"

// Text grids and pictures both come down to a grid that says what each cell is.

namespace skerry::maze {

namespace ground {
inline constexpr std::uint8_t wall = 0;
inline constexpr std::uint8_t floor = 1;
inline constexpr std::uint8_t outside = 2;
}  // namespace ground

/// Only the floor is open.
Maze maze_on(const Bytes& cells, Progress& progress);

/// The stretches of floor that lie at the edge or beside the outside, in reading order.
std::vector<Gap> gaps_in(const Bytes& cells);

/// For a maze that is not a rectangle, and whose passages are one cell wide: the wider floor that
/// reaches the edge is outside. Nothing, unless that leaves an outer wall with few gaps.
std::optional<Bytes> with_outside_of_shape(const Bytes& cells, std::size_t most_gaps);

}  // namespace skerry::maze
