#pragma once

#include <vector>

#include "maze/site.hpp"

namespace skerry::maze {

/// The one part of a maze that has no solid cell.
Part whole_grid(const Layout& layout, Dice& dice);

/// Makes the cells outside `mask` solid, and lists the pieces that are left. Refuses an empty mask.
std::vector<Part> cut_to_mask(Maze& blank, const Mask& mask, Dice& dice, Progress& progress);

}  // namespace skerry::maze
