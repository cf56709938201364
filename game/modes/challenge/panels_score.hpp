#pragma once

#include "modes/challenge/state.hpp"
#include "ui/mode_panels.hpp"

namespace skerry::window {

/// What the pits on the board score, and how that compares.
void score_panel(Ui& ui);
/// The player's ratio in a histogram of random layouts.
void among_random_layouts(Ui& ui);

/// The score, and then what stands beside it.
std::vector<BigFigure> score_figures(const game::World& world);

}  // namespace skerry::window
