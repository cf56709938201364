#pragma once

#include <span>

#include "ui/ui.hpp"

namespace skerry::window {

// None of these keeps state: each is given a value, and tells whether the user changed it.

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

/// A line of a menu.
bool menu_item(Ui& ui, std::string_view label, std::string_view tooltip = "", bool chosen = false,
               bool enabled = true);

/// One that sends a command. Returns whether it did.
bool menu_command(Ui& ui, std::string_view icon, std::string_view label, std::string_view tooltip,
                  game::Command command, bool enabled = true);

/// Returns true when flipped.
bool toggle(Ui& ui, std::string_view label, bool on, std::string_view tooltip, float width = 0);

struct Choice {
    std::string_view label;
    std::string_view tooltip;
};
/// Side-by-side choices, of which one is chosen.
std::optional<int> segmented(Ui& ui, std::span<const Choice> choices, int chosen, float width = 0);

}  // namespace skerry::window
