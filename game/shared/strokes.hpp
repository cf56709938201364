#pragma once

#include <vector>

#include "core/cell.hpp"

namespace skerry::game {

/// The cells of `board` on the line between two cells, which may lie off it. Each shares a side
/// with the one before, so a painted wall has no gaps, however fast the mouse moved.
std::vector<Cell> cells_between(Cell from, Cell to, GridSize board);

}  // namespace skerry::game
