#pragma once

#include "modes/maze/state.hpp"
#include "ui/mode_panels.hpp"

namespace skerry::window {

void maze_controls(Ui& ui);
// The contents of menus. Each returns true to close its menu.
bool generator_choices(Ui& ui);
bool solver_choices(Ui& ui);
bool shape_choices(Ui& ui);
bool print_options(Ui& ui);
/// The last few mazes, with their figures.
bool recent_mazes(Ui& ui);

void wall_question(Ui& ui, const game::maze_mode::WallQuestion& question);

void maze_figures(Ui& ui);
std::vector<BigFigure> maze_big_figures(const game::World& world);

/// The length of a way, "none" if there is none, or "…" while it is being looked for.
std::string length_text(const std::optional<game::maze_mode::Way>& way);

}  // namespace skerry::window
