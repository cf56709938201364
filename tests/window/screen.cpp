#include "window/screen.hpp"

#include <fmt/core.h>

#include "ui/board.hpp"

namespace skerry::test {
namespace {

Finished xdotool(std::vector<std::string> words) {
    words.insert(words.begin(), "xdotool");
    return run_program(words);
}

std::string whole_number(float value) {
    return std::to_string(static_cast<int>(value));
}

}  // namespace

void Screen::start_window_manager() {
    window_manager_.emplace(std::vector<std::string>{
        "sh", "-c", "XDG_CACHE_HOME=$XDG_DATA_HOME exec openbox >/dev/null 2>&1"});
    eventually([] { return xdotool({"get_num_desktops"}).exit_code == 0; });
}

void Screen::launch(std::vector<std::string> arguments) {
    program_.reset();
    eventually([] { return xdotool({"search", "--name", "^Skerry$"}).exit_code != 0; });
    arguments.insert(arguments.begin(), skerry_binary());
    program_.emplace(arguments);
    const auto has_drawn = [this] {
        return count(dark_palette.backdrop, whole()) + count(light_palette.backdrop, whole()) > 0 &&
               xdotool({"search", "--onlyvisible", "--name", "^Skerry$", "windowfocus", "--sync"})
                       .exit_code == 0;
    };
    if (!eventually(has_drawn)) throw std::runtime_error("the window did not appear");
}

void Screen::launch_filling(std::vector<std::string> arguments) {
    arguments.insert(arguments.end(), {"--size", fmt::format("{}x{}", size_.cols, size_.rows)});
    launch(std::move(arguments));
}

void Screen::move(Point to) {
    xdotool({"mousemove", whole_number(to.x), whole_number(to.y)});
}

void Screen::press(Button button) {
    xdotool({"mousedown", std::to_string(static_cast<int>(button))});
}

void Screen::release(Button button) {
    xdotool({"mouseup", std::to_string(static_cast<int>(button))});
}

void Screen::click(Point at, Button button) {
    move(at);
    press(button);
    release(button);
}

void Screen::drag(Point from, Point to, Button button) {
    move(from);
    press(button);
    move(to);
    release(button);
}

void Screen::keys(const std::vector<std::string>& names) {
    for (const std::string& name : names) xdotool({"key", name});
}

void Screen::type(const std::string& text) {
    xdotool({"type", "--delay", "2", "--", text});
}

int Screen::count(Colour colour, Rect area) const {
    const Grid<std::uint32_t> screen = pixels();
    area = area.clipped(whole());
    int found = 0;
    for (auto row = static_cast<int>(area.y); row < static_cast<int>(area.bottom()); ++row) {
        const auto span = screen.row(row).subspan(static_cast<std::size_t>(area.x),
                                                  static_cast<std::size_t>(area.width));
        found += static_cast<int>(std::ranges::count(span, colour.pixel()));
    }
    return found;
}

bool Screen::shows(Colour colour, Rect area) const {
    return eventually([&] { return count(colour, area) > 0; });
}

bool Screen::lacks(Colour colour, Rect area) const {
    return eventually([&] { return count(colour, area) == 0; });
}

window::ScreenLayout Screen::layout(game::Mode mode) const {
    game::World world(0);
    world.mode = mode;
    return window::layout_for({whole().width, whole().height}, world);
}

BoardView Screen::board(GridSize cells, game::Mode mode) const {
    game::World world(0);
    world.stage().board = cells;
    return window::board_view(layout(mode), world);
}

}  // namespace skerry::test
