#pragma once

#include "ui/ui.hpp"
#include "ui/widgets.hpp"

// The views inside a run. Each fills a rectangle with text of a given size, and so serves both the
// panel beside the board and the presenter layout.

namespace skerry::window {

/// In the order of game::View.
inline constexpr std::array view_choices{
    Choice{"Log", "Every step; click one to go there (V for the next tab)"},
    Choice{"Code", "The real function, with its running line (V)"},
    Choice{"Stack", "The calls under way, and their candidates (V)"},
    Choice{"Tree", "Every choice made so far (V)"},
    Choice{"Heat", "How often each cell was undone (V)"}};

/// The chosen view and the ways to jump, in the rest of the current panel.
void view_with_jumps(Ui& ui);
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
