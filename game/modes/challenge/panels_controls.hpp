#pragma once

#include "ui/ui.hpp"

namespace skerry::window {

void challenge_controls(Ui& ui);
/// Returns true when one is picked.
bool hint_choices(Ui& ui);
void saving_trouble(Ui& ui);

}  // namespace skerry::window
