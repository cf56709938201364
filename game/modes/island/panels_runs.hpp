#pragma once

#include "ui/ui.hpp"

namespace skerry::window {

/// The menu of the last few runs. Returns true when one is picked.
bool past_runs(Ui& ui);
/// The island's size with a slider for its target, and the ratio to beat.
void island_progress(Ui& ui);
/// What went wrong, and the changes that mend it. It stands beside the board, so the trap shows.
void too_complex_screen(Ui& ui);

}  // namespace skerry::window
