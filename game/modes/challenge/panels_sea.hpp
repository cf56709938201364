#pragma once

// What the chart, the calendar and a milestone are made of.

#include "modes/challenge/state.hpp"
#include "ui/panel.hpp"

namespace skerry::window {

/// Open water at `rect` that scrolls. `contents` draws on `sheet`, which starts at its top and has
/// no end, and returns how much of its height it has used.
void sea_panel(Ui& ui, const char* name, Rect rect,
               const std::function<float(Rect sheet)>& contents);

/// Cuts centred lines from the top of `sheet`, and writes them in the colour for water.
void write_on_sea(Ui& ui, Rect& sheet, std::string_view text, float size,
                  Font font = Font::Regular);

/// The player's island once it has a medal. Until then, the level's silhouette.
void draw_landmark(Ui& ui, Rect rect, const game::challenge_mode::Record& record, float grown = 1);
/// The same, with the medal in its corner.
void draw_trophy(Ui& ui, Rect rect, const game::challenge_mode::Record& record, float grown = 1);

/// Marks a level whose best layout followed a hint.
void draw_hint_badge(Ui& ui, Point centre);

/// A level's title, after its medal or else its `number`, and before the icon of an unusual goal.
void name_plate(Ui& ui, Rect row, const game::challenge_mode::Record& record,
                const std::string& number = "", bool is_current = false);

}  // namespace skerry::window
