#pragma once

#include "modes/challenge/state.hpp"
#include "ui/ui.hpp"

namespace skerry::window {

/// What the pits on the board score, and how that compares.
void score_panel(Ui& ui);
/// The player's ratio in a histogram of random layouts.
void among_random_layouts(Ui& ui);

/// "40.4%", or a dash if the layout scores nothing.
std::string ratio_text(const game::challenge_mode::Result& result);

}  // namespace skerry::window
