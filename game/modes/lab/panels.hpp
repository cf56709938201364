#pragma once

#include "island/board.hpp"
#include "ui/mode_panels.hpp"

// Each of the Lab's two benches has its own controls and figures.

namespace skerry::window {

/// The settings that both benches offer.
void search_controls(Ui& ui, island::Settings& settings);

void sweep_controls(Ui& ui);
/// Returns true when one is picked.
bool question_choices(Ui& ui);
void sweep_figures(Ui& ui);
/// Lets the mouse pick and open the plot's points.
void plot_pointer(Ui& ui, Rect board);
std::vector<BigFigure> sweep_big_figures(const game::World& world);

void seed_map_controls(Ui& ui);
void seed_map_figures(Ui& ui);
std::vector<BigFigure> seed_map_big_figures(const game::World& world);

}  // namespace skerry::window
