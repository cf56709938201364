#pragma once

#include <functional>

#include "game/play.hpp"
#include "loop.hpp"
#include "support/virtual_display.hpp"

namespace skerry::test {

enum class Button : std::uint8_t { Left = 1, Middle, Right };

/// The real loop in a real window on a virtual display, with a real mouse and keyboard. Controls
/// are found by name, and each action returns once the window has had its events.
class Screen {
public:
    /// The display is larger than the window, so that the mouse can leave it.
    explicit Screen(GridSize size = {720, 1280}, bool has_window_manager = false);

    const ScratchFolder& scratch() const { return display_.scratch(); }
    game::World& world() { return *world_; }
    /// Closes the window, and opens another with the same data folder.
    void relaunch();
    /// Puts a board on the stage, as opening its file does.
    void open(const std::string& text);

    /// Runs frames until `holds` does. False if it never did.
    bool until(const std::function<bool()>& holds);
    /// Whether a control of this name comes into view.
    bool offers(std::string_view name);
    /// The same for this very colour, in a cell of the board.
    bool shows(Colour colour, Cell cell);
    Point centre_of(Cell cell) const { return app_->board_view().centre_of(cell); }
    Rect rect_of(std::string_view name);
    std::vector<window::NamedControl> controls() const { return app_->controls(); }

    void move(Point to);
    void click(Point at, Button button = Button::Left);
    void click(Cell cell, Button button = Button::Left) { click(centre_of(cell), button); }
    void press(std::string_view name) { click(rect_of(name).centre()); }
    void drag(Point from, Point to, Button button = Button::Left);
    /// Names as xdotool knows them: "space", "ctrl+z", "Next".
    void keys(const std::vector<std::string>& names);
    /// The same with no frame in between.
    void keys_at_once(std::vector<std::string> names);
    /// Waits for a field to take the keyboard.
    void type(const std::string& text);

    Grid<std::uint32_t> pixels() const { return display_.pixels(); }
    GridSize window_size() const;
    Point outside() const;

private:
    void act(std::vector<std::string> words);
    const window::NamedControl* find(std::string_view name) const;

    GridSize size_;
    VirtualDisplay display_;
    std::optional<Background> window_manager_;
    std::optional<window::Video> video_;
    std::optional<game::World> world_;
    std::optional<window::App> app_;
};

}  // namespace skerry::test
