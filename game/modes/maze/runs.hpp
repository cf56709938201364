#pragma once

// Carving and solving, and playing either on the stage.

#include "modes/maze/state.hpp"

namespace skerry::game::maze_mode {

/// If the generator cannot work in the recipe's shape, only keeps the recipe until another is
/// chosen.
void carve(World& world, Recipe recipe);
/// The first maze, made at once so that the mode is never without one.
void carve_welcome(World& world);
void set_braid(World& world, int percent);
void solve(World& world, const maze::Solver& solver);

/// Places any end that is missing, and then calls `then`.
void with_ends(World& world, const Finish& then);
/// Lists a new document among the recent mazes, and shows it.
void present(World& world, MazeDocument document, Gesture gesture);

/// Whether the stage shows a maze that is only partly carved.
bool is_carving(const World& world);

}  // namespace skerry::game::maze_mode
