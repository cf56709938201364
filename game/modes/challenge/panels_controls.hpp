#pragma once

#include "ui/ui.hpp"

namespace skerry::window {

void challenge_controls(Ui& ui);
// Menus, which return true when something is picked.
bool hint_choices(Ui& ui);
bool post_choices(Ui& ui);

}  // namespace skerry::window
