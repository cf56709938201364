#pragma once

#include "modes/maze/state.hpp"

namespace skerry::game::maze_mode {

void choose_shape(World& world, Outline shape);
/// Carves in `mask`, at a size that shows it well.
void carve_in(World& world, std::shared_ptr<const maze::Mask> mask);

/// A stroke of the brush on the shape that is being painted.
void paint_draft(World& world, Cell from, Cell to, bool inside);
/// `recipe` with the shape that is being painted, if there is one. Refuses an empty one.
Recipe with_draft(const MazeDocument& document, Recipe recipe);

/// The recipe's proportions, with `side` cells along the longer side.
GridSize scaled_to(const Recipe& recipe, int side);

}  // namespace skerry::game::maze_mode
