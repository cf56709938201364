#pragma once

#include "modes/maze/state.hpp"

namespace skerry::game::maze_mode {

/// Starts working out whatever the survey lacks or has out of date, and keeps the recent mazes in
/// step.
void update_survey(World& world);
/// For when the maze changes.
void forget_survey(World& world);

Way way_of(const maze::Solution& solution, GridSize board);

}  // namespace skerry::game::maze_mode
