#pragma once

#include "ui/ui.hpp"

namespace skerry::window {

/// The level's goal, and how near the pits are to it. For a struggle that is a bar from nothing to
/// the best, with the medals along it.
void goal_shelf(Ui& ui);
/// How many of each medal the player holds.
void medal_tally(Ui& ui, Rect row);

}  // namespace skerry::window
