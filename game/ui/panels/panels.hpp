#pragma once

#include "ui/layout.hpp"
#include "ui/ui.hpp"

// The panels that all modes share, each in a file of its own.

namespace skerry::window {

/// All of them, and the current mode's own.
void show_panels(Ui& ui, const ScreenLayout& layout, bool mouse_stirs);

void top_bar(Ui& ui);
void board_header(Ui& ui);
void transport_bar(Ui& ui);
void status_bar(Ui& ui);
/// The cost of the run, and below it the tabs that look inside.
void run_figures(Ui& ui);
/// In place of all the above.
void presenter_panels(Ui& ui, const ScreenLayout& layout, bool mouse_stirs);

void help_dialog(Ui& ui);
void settings_dialog(Ui& ui);

/// The sentence for the status bar: what has just happened, or else what to do next.
std::string status_line(const game::World& world);
Colour colour_of(Outcome outcome, const Palette& palette);

}  // namespace skerry::window
