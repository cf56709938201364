#pragma once

#include "ui/ui.hpp"

namespace skerry::window {

/// How far an upright drag has moved in this frame, if it began in `rect` of the current panel.
/// Such a drag presses nothing that it began on, so a finger can scroll from anywhere.
std::optional<float> dragged_in(Ui& ui, const char* id, Rect rect);

/// Lets a drag scroll the current panel, and shows how much of it is in view.
void scroll_panel(Ui& ui);

}  // namespace skerry::window
