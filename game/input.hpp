#pragma once

#include <SDL.h>

#include <vector>

#include "shortcuts.hpp"
#include "ui/panel_key.hpp"

namespace skerry::window {

/// All that the meaning of an event depends on.
struct InputContext {
    const game::World& world;
    BoardView view;  // where the board is on screen
    PanelClaims panels;
    float pixel_ratio = 1;  // pixels to one of the units that SDL's events use
};

/// What an event means.
struct Meanings {
    std::vector<game::Command> commands;
    std::optional<PanelKey> panel_key;
};

/// Turns SDL's events into commands, and changes nothing itself.
class Input {
public:
    Meanings translate(const SDL_Event& event, const InputContext& context);

    /// The mouse, while it is in the window.
    std::optional<Point> mouse() const { return mouse_; }

private:
    enum class Drag : std::uint8_t { None, Primary, Secondary, Pan };

    void send(game::Command command) { meanings_.commands.push_back(std::move(command)); }
    void take_key(const SDL_KeyboardEvent& key, const InputContext& context);
    void take_text(std::string_view text, const InputContext& context);
    /// False if it means nothing.
    bool press_key(KeyPress press, const InputContext& context);
    void press_button(const SDL_MouseButtonEvent& button, const InputContext& context);
    void release_button(const BoardView& view);
    void move_mouse(Point to, const InputContext& context);
    bool over_board(const InputContext& context) const;
    void touch(game::BoardPointer::Phase phase, const BoardView& view, Point previous);

    Meanings meanings_;
    std::optional<Point> mouse_;
    Drag drag_ = Drag::None;
    // From events, since the keyboard may have moved on by the time that a click is handled.
    Uint16 modifiers_ = 0;
    std::optional<SDL_KeyboardEvent> awaiting_text_;
};

}  // namespace skerry::window
