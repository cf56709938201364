#pragma once

// The user's own way through the maze.

#include "modes/maze/state.hpp"

namespace skerry::game::maze_mode {

/// From the start, after placing any end that is missing.
void begin_walk(World& world);
/// Returns false if the arrows are not for walking just now.
bool walk_towards(World& world, Side side);
/// Walks straight at `cell`, as far as the walls allow.
void lead_walker(World& world, Cell cell);

}  // namespace skerry::game::maze_mode
