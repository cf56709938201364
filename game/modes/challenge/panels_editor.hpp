#pragma once

#include "ui/ui.hpp"

namespace skerry::window {

/// Turns the island board into a level.
void level_editor(Ui& ui);

}  // namespace skerry::window
