#pragma once

// The screens that take the board's place.

#include "ui/ui.hpp"

namespace skerry::window {

/// Every level but the dailies.
void sea_chart(Ui& ui, Rect rect);
/// Today's daily, the streak, and the days before.
void daily_calendar(Ui& ui, Rect rect);
/// The islands of a finished chapter or campaign, coming up one by one.
void milestone_screen(Ui& ui, Rect rect);

}  // namespace skerry::window
