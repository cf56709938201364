#pragma once

#include <functional>

#include "ui/ui.hpp"

namespace skerry::window {

using Contents = std::function<void()>;

struct PanelStyle {
    bool is_card = false;          // else it leaves the sea to show
    std::optional<Point> padding;  // in pixels
    bool scrolls = false;          // by the wheel, or by dragging it
};

/// The ground of anything that floats on the sea.
void draw_card(Scene& scene, const Ui& ui, Rect rect, float radius);

// The containers. Each runs `contents` inside itself.

/// At `rect`. Does nothing if that is empty.
void panel(Ui& ui, const char* name, Rect rect, const PanelStyle& style, const Contents& contents);
/// A card at `rect` with a title that stays put, and below it a part that scrolls. Returns true
/// when the user asks to close it.
bool sheet(Ui& ui, const char* name, std::string_view title, Rect rect, const Contents& contents);
/// A card of `width` in the middle of `area`, as tall as its contents. Tab stays within it.
void card(Ui& ui, const char* name, Rect area, float width, const Contents& contents);
/// A card over the whole window. Returns true when the user asks to close it.
bool dialog(Ui& ui, const char* title, float width, const Contents& contents);
/// Opens beside the last control once `opens` is true. `contents` returns true to close it.
void menu(Ui& ui, const char* name, bool opens, float width, const std::function<bool()>& contents);
/// Beside the mouse, for this frame.
void tooltip(Ui& ui, std::string_view text);

}  // namespace skerry::window
