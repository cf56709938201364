#pragma once

// Making a level of the board in Island mode.

#include "modes/challenge/state.hpp"

namespace skerry::game::challenge_mode {

/// Fills in the draft with whatever the board says, if that has changed.
void begin_draft(World& world);
void set_draft(World& world, const Draft& draft);

/// Adds the level to the records, and returns its place there.
std::size_t level_from_draft(World& world);

}  // namespace skerry::game::challenge_mode
