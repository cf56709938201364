#pragma once

#include "modes/maze/state.hpp"

namespace skerry::game::maze_mode {

/// What the mouse does on the board, which depends on the tool.
void touch_board(World& world, const BoardPointer& touch);

}  // namespace skerry::game::maze_mode
