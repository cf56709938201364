#pragma once

#include <span>

#include "ui/ui.hpp"

// The controls. None keeps state: each is given a value and returns a new one if the user changed
// it. A width of 0 is all the room that is left on the row.

namespace skerry::window {

/// Puts the next control to the right of the last one.
void same_row();
void gap(Ui& ui, float height = space::tight);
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

enum class Look : std::uint8_t { Plain, Primary, Flat };

struct ButtonStyle {
    std::string_view tooltip;
    float width = 0;
    Look look = Look::Plain;
    bool enabled = true;
    Align align = Align::Centre;
};

/// As in ImGui, whatever follows "##" in a label only tells controls apart.
bool button(Ui& ui, std::string_view label, const ButtonStyle& style = {});
bool button_at(Ui& ui, Rect rect, std::string_view label, const ButtonStyle& style = {});
/// The width that just fits a label.
float button_width(const Ui& ui, std::string_view label);
/// A button that sends one of the current mode's actions, and is dim when that would do nothing.
void action_button(Ui& ui, std::string_view label, game::Action action, std::string_view tooltip,
                   float width = 0);
/// A line of a menu.
bool menu_item(Ui& ui, std::string_view label, std::string_view tooltip = "", bool chosen = false,
               bool enabled = true);

/// Returns true when flipped.
bool toggle(Ui& ui, std::string_view label, bool on, std::string_view tooltip, float width = 0);

struct Choice {
    std::string_view label;
    std::string_view tooltip;
};
/// Side-by-side choices, of which one is chosen.
std::optional<int> segmented(Ui& ui, std::span<const Choice> choices, int chosen, float width = 0);

/// The ground of something on the shelf. The one that is on the board has a rim.
Item shelf_tile(Ui& ui, std::string_view id, Rect rect, std::string_view tooltip, bool on_stage);

/// A heading that opens and closes. Returns whether it is open.
bool fold(Ui& ui, std::string_view label);

}  // namespace skerry::window
