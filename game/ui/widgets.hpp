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

enum class Look : std::uint8_t { Plain, Primary, Flat, Floating };

struct ButtonStyle {
    std::string_view tooltip;
    float width = 0;
    Look look = Look::Plain;
    bool enabled = true;
    Align align = Align::Centre;
    std::string_view icon;
};

/// As in ImGui, whatever follows "##" in a label only tells controls apart.
bool button(Ui& ui, std::string_view label, const ButtonStyle& style = {});
bool button_at(Ui& ui, Rect rect, std::string_view label, const ButtonStyle& style = {});
/// Round, with only an icon. `name` is its tooltip, unless the style has one.
bool icon_button(Ui& ui, Rect rect, std::string_view icon, std::string_view name,
                 const ButtonStyle& style = {});
/// A button with an arrow, for a menu to drop from.
bool drop_button(Ui& ui, std::string_view label, const ButtonStyle& style = {});
/// A button that only sends a command. Returns whether it did.
bool command_button(Ui& ui, std::string_view label, game::Command command,
                    const ButtonStyle& style = {});
/// The width that just fits a label.
float button_width(const Ui& ui, std::string_view label);
/// A button that sends one of the current mode's actions, and is dim when that would do nothing.
void action_button(Ui& ui, std::string_view label, game::Action action, std::string_view tooltip,
                   float width = 0);
/// A line of a menu.
bool menu_item(Ui& ui, std::string_view label, std::string_view tooltip = "", bool chosen = false,
               bool enabled = true);

/// One that sends a command. Returns whether it did.
bool menu_command(Ui& ui, std::string_view icon, std::string_view label, std::string_view tooltip,
                  game::Command command, bool enabled = true);
/// A thin line between groups.
void divider(Ui& ui);

/// Returns true when flipped.
bool toggle(Ui& ui, std::string_view label, bool on, std::string_view tooltip, float width = 0);

struct Choice {
    std::string_view label;
    std::string_view tooltip;
};
/// Side-by-side choices, of which one is chosen.
std::optional<int> segmented(Ui& ui, std::span<const Choice> choices, int chosen, float width = 0);

/// The ground of an earlier run or maze. The one that is on the board has a rim.
Item recent_tile(Ui& ui, std::string_view id, float height, std::string_view tooltip,
                 bool on_stage);

/// A bar that is `share` full.
void draw_bar(Scene& scene, Rect rect, double share, Colour colour, const Palette& palette);
/// As many lines of `text` as fit, in the middle of `rect`'s height.
void write_within(Ui& ui, Rect rect, std::string_view text, float size, Colour colour, Align align,
                  Font font = Font::Regular);

}  // namespace skerry::window
