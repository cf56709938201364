#pragma once

#include <vector>

#include "maze/generators/carver.hpp"

namespace skerry::maze {

/// The one part of a maze that has no solid cell.
Part whole_grid(const SquareGrid& grid, MazeRandom& random);

/// Makes the cells outside `mask` solid, and lists the pieces that are left. Refuses an empty mask.
std::vector<Part> cut_to_mask(Maze& blank, const Mask& mask, MazeRandom& random,
                              Progress& progress);

}  // namespace skerry::maze
