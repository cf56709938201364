#pragma once

#include "ui/layout.hpp"
#include "ui/mode_panels.hpp"

namespace skerry::window {

// The panels that all modes share, each in a file of its own.

/// All of them, and the current mode's own.
void show_panels(Ui& ui, const ScreenLayout& layout, bool mouse_stirs);

void top_bar(Ui& ui, const ScreenLayout& layout);
/// The mode's tools, and its Rules card with any tools that there was no room for.
void tool_panels(Ui& ui, const ScreenLayout& layout);
void transport_bar(Ui& ui);
/// The run's depth from start to end, red where it backs up. Dragging it seeks.
void timeline(Ui& ui, Rect rect);
/// The sentence, and the progress of any long work.
void status_bar(Ui& ui, Rect bar);
/// Fit and Move, while the board is zoomed in.
void zoom_buttons(Ui& ui, Rect board);
/// The cost of the run and the views inside it, or the mode's own figures, or their summary.
void figure_panels(Ui& ui, const ScreenLayout& layout);
void recursion_cost(Ui& ui);
/// In place of all the above.
void presenter_panels(Ui& ui, const ScreenLayout& layout, bool mouse_stirs);

void help_dialog(Ui& ui);
void settings_dialog(Ui& ui);
/// The link to what is on screen, as a QR code.
void share_dialog(Ui& ui);

/// The sentence for the status bar: what has just happened, or else what to do next.
std::string status_line(const game::World& world);
/// The same, or in a show the scene's own: for the caption, and for a screen reader.
std::string spoken_line(const game::World& world);
/// How the run on the board has ended, if it has.
std::optional<Outcome> outcome_shown(const game::World& world);
Colour colour_of(Outcome outcome, const Palette& palette);

}  // namespace skerry::window
