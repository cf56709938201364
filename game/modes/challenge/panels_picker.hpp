#pragma once

#include "ui/ui.hpp"

namespace skerry::window {

/// The shipped levels, a chapter to a row.
void chapter_list(Ui& ui);
/// The daily level, and those that the player has made or been sent.
void other_levels(Ui& ui);

}  // namespace skerry::window
