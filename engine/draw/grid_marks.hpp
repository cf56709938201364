#pragma once

#include "draw/board_view.hpp"
#include "draw/palette.hpp"
#include "draw/scene.hpp"

// What helps to find the cell that a log or a call stack names.

namespace skerry {

void draw_grid_lines(Scene& scene, const BoardView& view, Colour colour);

/// Numbers the rows and columns just outside the board. Where its edge is out of sight, they keep
/// to the edge of the scene.
void draw_grid_labels(Scene& scene, const BoardView& view, const Palette& palette);

}  // namespace skerry
