#pragma once

// A new medal, and a finished chapter. Both follow the waves' clock, so under reduced motion they
// are over as soon as they begin.

#include "modes/challenge/state.hpp"
#include "replay/flashes.hpp"

namespace skerry::game::challenge_mode {

inline constexpr float struggle_seconds = 2;
inline constexpr float landing_seconds = 1.8F;

/// Since a moment on the waves' clock; an hour, under reduced motion.
float seconds_since(const World& world, double moment);

/// For the pits on the board, which have just bettered the medal `before`.
void celebrate(World& world, challenge::Medal before);
/// A system: plays the struggle, lands the medal, and then shows any milestone.
void advance_celebration(World& world);
PlaybackClock struggle_clock(const World& world);

/// The run as the board shows it: under way during a struggle or a replay, and otherwise finished.
const Replay& run_shown(const World& world);

/// The oldest that is due, or else the ending of a finished voyage, or else nothing.
void show_milestone(World& world);

}  // namespace skerry::game::challenge_mode
