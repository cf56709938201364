#pragma once

#include "world.hpp"

// Carving and solving, and playing either on the stage.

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
/// Shelves a new plan in a place of its own, and shows it.
void present(World& world, MazeDocument plan, Gesture gesture);

/// Every frame: under Auto speed, hurries a long run so that it lasts a few seconds.
void pace_run(World& world);
/// Whether the stage shows a maze that is only partly carved.
bool is_carving(const World& world);

}  // namespace skerry::game::maze_mode
