#pragma once

#include "ui/ui.hpp"

// The containers. Each runs `contents` inside itself.

namespace skerry::window {

using Contents = std::function<void()>;

struct PanelStyle {
    std::optional<Colour> colour;  // none leaves whatever is behind
    std::optional<Point> padding;  // in pixels
    bool scrolls = false;
};

/// Docked at `rect`. Does nothing if that is empty.
void panel(Ui& ui, const char* name, Rect rect, const PanelStyle& style, const Contents& contents);

/// A raised card of `width` in the middle of `area`, as tall as its contents. Tab stays within it.
void card(Ui& ui, const char* name, Rect area, float width, const Contents& contents);

/// A card over the whole window. Returns true when the user asks to close it.
bool dialog(Ui& ui, const char* title, float width, const Contents& contents);

/// Drops down from the last control once `opens` is true. `contents` returns true to close it.
void menu(Ui& ui, const char* name, bool opens, float width, const std::function<bool()>& contents);

/// Beside the mouse, for this frame.
void tooltip(Ui& ui, std::string_view text);

}  // namespace skerry::window
