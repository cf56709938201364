#pragma once

#include <functional>

#include "draw/board_view.hpp"
#include "draw/palette.hpp"
#include "draw/scene.hpp"
#include "maze/maze.hpp"

namespace skerry {

/// Beach, foam and shallows round the cells for which `is_land` is true. Those cells themselves
/// are left for the caller to cover.
void add_maze_shore(Scene& scene, const BoardView& view, const std::function<bool(Cell)>& is_land,
                    const Palette& palette);

/// How many pixels that can reach beyond the board.
float shore_reach(float cell_size);

/// A shape that is being painted, as an island with no maze on it yet.
void draw_maze_shape(Scene& scene, const maze::Mask& shape, const BoardView& view,
                     const Palette& palette);

}  // namespace skerry
