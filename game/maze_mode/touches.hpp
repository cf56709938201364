#pragma once

#include "world/world.hpp"

namespace skerry::game::maze_mode {

/// What the mouse does on the board, which depends on the tool.
void touch_board(World& world, const Touch& touch);

}  // namespace skerry::game::maze_mode
