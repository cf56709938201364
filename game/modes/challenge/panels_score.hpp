#pragma once

#include "ui/ui.hpp"

namespace skerry::window {

/// What the pits on the board score, and how that compares.
void score_panel(Ui& ui);

/// "40.4%", or a dash if the layout scores nothing.
std::string ratio_text(const game::challenge_mode::Result& result);

}  // namespace skerry::window
