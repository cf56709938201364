#pragma once

#include "ui/ui.hpp"

namespace skerry::window {

/// Below the board: the player's progress, the question, or the result.
void learn_shelf(Ui& ui);

}  // namespace skerry::window
