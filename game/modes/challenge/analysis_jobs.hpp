#pragma once

// What workers find out about the level and the pits on it.

#include "modes/challenge/state.hpp"

namespace skerry::game::challenge_mode {

inline constexpr Lane proving{"Proving the best"};
inline constexpr Lane sampling{"Trying random layouts"};
inline constexpr Lane hinting{"Finding a hint"};

void draw_up_histogram(World& world);
/// If cancelled, the level gets the best found so far.
void prove_best(World& world);
void find_hint(World& world, challenge::HintStage stage);

/// A system: brings the pits' worths up to date, one job at a time however fast the pits move.
void weigh_pits(World& world);

}  // namespace skerry::game::challenge_mode
