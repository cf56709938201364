#pragma once

#include "draw/board_view.hpp"
#include "support/virtual_display.hpp"
#include "ui/layout.hpp"

namespace skerry::test {

enum class Button : std::uint8_t { Left = 1, Middle, Right };

/// The real program in a real window at the top left of a virtual display, used as a person would.
class Screen {
public:
    explicit Screen(GridSize size = {720, 1280}) : size_(size), display_(size) {}

    void start_window_manager();
    /// Closes any earlier launch, and returns once the new one has drawn.
    void launch(std::vector<std::string> arguments);
    /// The same with a window of the screen's size.
    void launch_filling(std::vector<std::string> arguments = {});
    bool is_running() const { return program_->is_running(); }
    const ScratchFolder& scratch() const { return display_.scratch(); }

    static void move(Point to);
    static void press(Button button = Button::Left);
    static void release(Button button = Button::Left);
    static void click(Point at, Button button = Button::Left);
    static void drag(Point from, Point to, Button button = Button::Left);
    /// Names as xdotool knows them: "space", "ctrl+z", "Next".
    static void keys(const std::vector<std::string>& names);
    static void type(const std::string& text);

    Grid<std::uint32_t> pixels() const { return display_.pixels(); }
    /// How many pixels of `area` have exactly this colour.
    int count(Colour colour, Rect area) const;
    /// Waits until `area` has some of this colour, or none.
    bool shows(Colour colour, Rect area) const;
    bool lacks(Colour colour, Rect area) const;

    /// Where things are in a window of the screen's size.
    window::ScreenLayout layout(game::Mode mode = game::Mode::Island) const;
    BoardView board(GridSize cells, game::Mode mode = game::Mode::Island) const;
    Rect whole() const {
        return {0, 0, static_cast<float>(size_.cols), static_cast<float>(size_.rows)};
    }

private:
    GridSize size_;
    VirtualDisplay display_;
    std::optional<Background> window_manager_;
    std::optional<Background> program_;
};

}  // namespace skerry::test
