#include "window/screen.hpp"

#include <doctest/doctest.h>

#include "shared/documents.hpp"

namespace skerry::test {
namespace {

constexpr int margin = 100;

Finished xdotool(std::vector<std::string> words) {
    words.insert(words.begin(), "xdotool");
    return run_program(words);
}

SDL_Window* the_window() {
    return SDL_GetKeyboardFocus();
}

}  // namespace

Screen::Screen(GridSize size, bool has_window_manager)
    : size_(size), display_({size.rows + 2 * margin, size.cols + 2 * margin}) {
    if (has_window_manager) {
        window_manager_.emplace(std::vector<std::string>{
            "sh", "-c", "XDG_CACHE_HOME=$XDG_DATA_HOME exec openbox >/dev/null 2>&1"});
        eventually([] { return xdotool({"get_num_desktops"}).exit_code == 0; });
    }
    video_.emplace();
    relaunch();
}

void Screen::relaunch() {
    app_.reset();
    if (world_) game::leave(*world_);
    world_.emplace(1, scratch().path());
    app_.emplace(*world_, size_);
    REQUIRE(until([] {
        xdotool({"search", "--onlyvisible", "--name", "^Skerry$", "windowfocus"});
        return the_window() != nullptr;
    }));
}

void Screen::open(const std::string& text) {
    game::read_file_for_world({scratch().file("opened.txt", text)}, 1)(*world_);
    game::settle(*world_);
    app_->frame(0);
}

bool Screen::until(const std::function<bool()>& holds) {
    return eventually([&] {
        app_->frame(0.05);
        return holds();
    });
}

const window::NamedControl* Screen::find(std::string_view name) const {
    // Whatever floats in front comes last.
    const auto& all = app_->controls();
    const auto found = std::find_if(all.rbegin(), all.rend(), [&](const auto& control) {
        return control.name == name && control.enabled && !control.rect.empty();
    });
    return found == all.rend() ? nullptr : &*found;
}

bool Screen::offers(std::string_view name) {
    // A card that has just appeared is still finding its place.
    Rect before;
    return until([&] {
        const window::NamedControl* const control = find(name);
        return control != nullptr && std::exchange(before, control->rect) == control->rect;
    });
}

Rect Screen::rect_of(std::string_view name) {
    REQUIRE_MESSAGE(offers(name), "no control is called ", std::string(name));
    return find(name)->rect;
}

bool Screen::shows(Colour colour, Cell cell) {
    return until([&] {
        Cell corner;
        SDL_GetWindowPosition(the_window(), &corner.col, &corner.row);
        const Rect area = app_->board_view().rect_of(cell);
        const Grid<std::uint32_t> pixels = display_.pixels();
        bool found = false;
        for_each_cell({static_cast<int>(area.height), static_cast<int>(area.width)}, [&](Cell at) {
            found =
                found || pixels[{corner.row + static_cast<int>(area.y) + at.row,
                                 corner.col + static_cast<int>(area.x) + at.col}] == colour.pixel();
        });
        return found;
    });
}

void Screen::act(std::vector<std::string> words) {
    // X delivers events in order, so once a key that means nothing has come, so has the rest.
    for (const auto& [verb, is_down] : {std::pair{"keydown", 1}, std::pair{"keyup", 0}}) {
        words.insert(words.end(), {verb, "Pause"});
        REQUIRE(xdotool(std::exchange(words, {})).exit_code == 0);
        const int wanted = is_down;
        REQUIRE(eventually([&] {
            SDL_PumpEvents();
            return SDL_GetKeyboardState(nullptr)[SDL_SCANCODE_PAUSE] == wanted;
        }));
    }
    while (SDL_HasEvents(SDL_KEYDOWN, SDL_MOUSEWHEEL) == SDL_TRUE) app_->frame(0);
    app_->frame(0);  // the panels' commands are carried out a frame later
}

void Screen::move(Point to) {
    Cell corner;
    SDL_GetWindowPosition(the_window(), &corner.col, &corner.row);
    act({"mousemove", std::to_string(corner.col + static_cast<int>(to.x)),
         std::to_string(corner.row + static_cast<int>(to.y))});
}

void Screen::click(Point at, Button button) {
    move(at);
    act({"click", "--delay", "0", std::to_string(static_cast<int>(button))});
}

void Screen::drag(Point from, Point to, Button button) {
    move(from);
    act({"mousedown", std::to_string(static_cast<int>(button))});
    move(to);
    act({"mouseup", std::to_string(static_cast<int>(button))});
}

void Screen::keys(const std::vector<std::string>& names) {
    for (const std::string& name : names) act({"key", name});
}

void Screen::keys_at_once(std::vector<std::string> names) {
    names.insert(names.begin(), "key");
    act(std::move(names));
}

void Screen::type(const std::string& text) {
    REQUIRE(until([this] { return app_->claims().text; }));
    act({"type", "--delay", "1", "--args", "1", text});
}

GridSize Screen::window_size() const {
    GridSize size;
    SDL_GetWindowSize(the_window(), &size.cols, &size.rows);
    return size;
}

Point Screen::outside() const {
    return {static_cast<float>(size_.cols) + margin / 2.F, static_cast<float>(size_.rows) / 2};
}

}  // namespace skerry::test
