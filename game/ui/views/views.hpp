#pragma once

#include "ui/ui.hpp"

// The views inside a run. Each fills a rectangle with text of a given size, and so serves both the
// panel beside the board and the presenter layout.

namespace skerry::window {

/// The tabs, the chosen view and the ways to jump, in the rest of the current panel.
void view_tabs(Ui& ui);
void current_view(Ui& ui, Rect rect, float size);

/// Whether the heat map lies over the board.
bool shows_heat(const game::World& world);

void log_view(Ui& ui, Rect rect, float size);
void code_view(Ui& ui, Rect rect, float size);
void stack_view(Ui& ui, Rect rect, float size);
void tree_view(Ui& ui, Rect rect, float size);
void heat_view(Ui& ui, Rect rect, float size);

/// Writes wrapped text from the top of `rect`, and takes its room from it.
void write_lines(Ui& ui, Rect& rect, std::string_view text, float size, Colour colour);

/// How far the playhead is towards its next step, if it plays slowly enough to follow that.
std::optional<double> slow_phase(const game::World& world);

}  // namespace skerry::window
