#pragma once

#include "ui/mode_panels.hpp"

namespace skerry::window {

std::vector<ToolButton> editor_tools(const game::World& world);
/// The title, the goal and the numbers.
void editor_terms(Ui& ui);
/// What has been proven, and the way out to play it.
void editor_shelf(Ui& ui);
std::vector<BigFigure> editor_figures(const game::World& world);

}  // namespace skerry::window
