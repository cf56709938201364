#pragma once

// The player is the algorithm. Moves that the algorithm could not make are explained, not made.

#include "modes/learn/state.hpp"

namespace skerry::game::learn_mode {

void add_by_hand(World& world, Cell cell);
void backtrack_by_hand(World& world);

/// Whether the newest call has no candidate left.
bool is_stuck(const World& world);
/// The cost of all the player's moves, wherever the playhead is.
Cost cost_by_hand(const Hand& hand);

}  // namespace skerry::game::learn_mode
