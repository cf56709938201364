#pragma once

#include "ui/ui.hpp"

namespace skerry::window {

void challenge_controls(Ui& ui);

}  // namespace skerry::window
