#pragma once

#include "platform/display.hpp"
#include "shortcuts.hpp"
#include "ui/ui.hpp"

namespace skerry::window {

/// Turns SDL's events into commands, and changes nothing itself.
class Input {
public:
    Input(const Display& display, Ui& ui) : display_(display), ui_(ui) {}

    /// `view` is where the board is on screen.
    void translate(const SDL_Event& event, const BoardView& view);
    /// The mouse, while it is in the window.
    std::optional<Point> mouse() const { return mouse_; }

private:
    enum class Drag : std::uint8_t { None, Primary, Secondary, Pan };

    void press_key(KeyPress press);
    std::optional<PanelKey> panel_key(KeyPress press) const;
    void press_button(const SDL_MouseButtonEvent& button, const BoardView& view);
    void release_button(const BoardView& view);
    void move_mouse(Point to, const BoardView& view);
    bool over_board(const BoardView& view) const;
    void touch(game::BoardPointer::Phase phase, const BoardView& view, Point previous);

    const Display& display_;
    Ui& ui_;
    std::optional<Point> mouse_;
    Drag drag_ = Drag::None;
    // From events, since the keyboard may have moved on by the time that a click is handled.
    Uint16 modifiers_ = 0;
    bool key_repeats_ = false;
};

}  // namespace skerry::window
