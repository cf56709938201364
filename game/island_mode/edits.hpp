#pragma once

#include "world/world.hpp"

namespace skerry::game::island_mode {

/// The one way that the island board changes: undoably, and ending any run on the old board.
void replace_board(World& world, island::Board board);

}  // namespace skerry::game::island_mode
