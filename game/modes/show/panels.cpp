#include "draw/icons.hpp"
#include "modes/show/commands.hpp"
#include "ui/mode_panels.hpp"
#include "ui/widgets.hpp"

namespace skerry::window {

bool show_choices(Ui& ui) {
    bool picked =
        menu_command(ui, icon::slideshow, "Teach backtracking",
                     "Ten live scenes for a projector and a clicker (F5)", game::show::Begin{});
    picked |= menu_command(ui, icon::loop, "Loop on a wall",
                           "Fresh islands and mazes without end; Q leaves",
                           game::show::Begin{.loops = true});
    picked |= menu_command(ui, icon::presenter, "Presenter layout",
                           "This board, with big counters and no small controls (F9)",
                           game::Toggle{game::Switch::Presenter});
    if (ui.world.showing)
        picked |= menu_command(ui, icon::close, "Leave the show", "Back to your own board (Q)",
                               game::show::Leave{});
    return picked;
}

std::optional<game::Command> show_shortcut(KeyPress press, const game::World& world) {
    using namespace game;
    const SDL_Keycode key = press.key;
    if (!world.showing)
        return key == SDLK_F5 ? std::optional<Command>(show::Begin{}) : std::nullopt;
    // What clickers send. While the keyboard cursor is out, the arrows are its own.
    const bool arrows = !world.stage().cursor;
    if (key == SDLK_PAGEDOWN || (arrows && (key == SDLK_RIGHT || key == SDLK_DOWN)))
        return show::Next{};
    if (key == SDLK_PAGEUP || (arrows && (key == SDLK_LEFT || key == SDLK_UP)))
        return show::Previous{};
    if (key == SDLK_F5) return Toggle{Switch::Fullscreen, true};
    if (key == SDLK_q) return show::Leave{};
    return std::nullopt;
}

}  // namespace skerry::window
