#pragma once

#include "ui/buttons.hpp"
#include "ui/ui.hpp"

// Rows, text and tiles for the panels. A width of 0 is all the room that is left on the row.

namespace skerry::window {

/// Puts the next control to the right of the last one.
void same_row();
void gap(Ui& ui, float height = space::tight);
/// A thin line between groups.
void divider(Ui& ui);
/// The width of one of `count` equal controls that share the row.
float share_of_row(const Ui& ui, int count);

struct ParagraphStyle {
    float size = type::small;
    std::optional<Colour> colour;  // quiet, if not given
    Font font = Font::Regular;
    float width = 0;
};

void paragraph(Ui& ui, std::string_view text, const ParagraphStyle& style = {});
void heading(Ui& ui, std::string_view text);
/// A name on the left and its value on the right.
void fact(Ui& ui, std::string_view name, std::string_view value, std::string_view tooltip = "");
/// A tile with a big number.
void figure_tile(Ui& ui, float width, std::string_view name, const std::string& value,
                 Colour colour, std::string_view tooltip);

/// The ground of an earlier run or maze. The one that is on the board has a rim.
Item recent_tile(Ui& ui, std::string_view id, float height, std::string_view tooltip,
                 bool on_stage);

/// A bar that is `share` full.
void draw_bar(Scene& scene, Rect rect, double share, Colour colour, const Palette& palette);
/// As many lines of `text` as fit, in the middle of `rect`'s height.
void write_within(Ui& ui, Rect rect, std::string_view text, float size, Colour colour, Align align,
                  Font font = Font::Regular);

}  // namespace skerry::window
