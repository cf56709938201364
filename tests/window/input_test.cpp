#include "input.hpp"

#include <doctest/doctest.h>

#include "modes/challenge/commands.hpp"
#include "modes/island/commands.hpp"
#include "modes/show/commands.hpp"

namespace skerry::window {
namespace {

using namespace game;
using Phase = BoardPointer::Phase;

/// A board of 10×10 cells, each 10 pixels wide, with 50 pixels of sea to either side.
struct Desk {
    World world{1};
    InputContext context{world, BoardView({10, 10}, {0, 0, 200, 100})};
    Input input;

    Meanings key(SDL_Keycode code, Uint16 modifiers = 0, Uint8 repeat = 0) {
        return input.translate({.key = {.type = SDL_KEYDOWN,
                                        .repeat = repeat,
                                        .keysym = {.sym = code, .mod = modifiers}}},
                               context);
    }
    /// A key goes down, and then types.
    Meanings text(SDL_Scancode place, SDL_Keycode code, char sign, Uint16 modifiers = 0) {
        const SDL_Keysym keysym{.scancode = place, .sym = code, .mod = modifiers};
        const Meanings down =
            input.translate({.key = {.type = SDL_KEYDOWN, .keysym = keysym}}, context);
        CHECK(down.commands.size() == 1);  // just the Stir
        return input.translate({.text = {.type = SDL_TEXTINPUT, .text = {sign}}}, context);
    }
    Meanings button(Uint32 type, Uint8 which, int x, int y) {
        return input.translate({.button = {.type = type, .button = which, .x = x, .y = y}},
                               context);
    }
    Meanings motion(int x, int y, Uint32 held = SDL_BUTTON_LMASK) {
        return input.translate({.motion = {.type = SDL_MOUSEMOTION, .state = held, .x = x, .y = y}},
                               context);
    }
};

template <class Kind>
std::optional<Kind> first(const Meanings& meanings) {
    for (const Command& command : meanings.commands) {
        if (const auto* const found = std::get_if<Kind>(&command)) return *found;
    }
    return std::nullopt;
}

template <class Own>
bool asks_for(const Meanings& meanings) {
    const auto command = first<ModeCommand>(meanings);
    return command && command->own.type() == typeid(Own);
}

TEST_CASE_FIXTURE(Desk, "a press, a drag and a release reach the cells under them") {
    CHECK(first<BoardPointer>(button(SDL_MOUSEBUTTONDOWN, SDL_BUTTON_RIGHT, 75, 35))
              .value()
              .secondary);
    const BoardPointer drag = first<BoardPointer>(motion(115, 45)).value();
    CHECK(drag.phase == Phase::Drag);
    CHECK(drag.previous.cell() == Cell{3, 2});
    CHECK(drag.point.cell() == Cell{4, 6});
    // The window did not see the button come up.
    const Meanings unheld = motion(120, 45, 0);
    CHECK(first<BoardPointer>(unheld).value().phase == Phase::Release);
    CHECK_FALSE(first<UndoGroup>(unheld).value().held);
}

TEST_CASE_FIXTURE(Desk, "events are scaled to pixels on a HiDPI screen") {
    context.pixel_ratio = 2;
    const Meanings press = button(SDL_MOUSEBUTTONDOWN, SDL_BUTTON_LEFT, 40, 20);
    CHECK(first<BoardPointer>(press).value().point.cell() == Cell{4, 3});
}

TEST_CASE_FIXTURE(Desk, "a drag from beside the board pans, and one on a panel does nothing") {
    button(SDL_MOUSEBUTTONDOWN, SDL_BUTTON_LEFT, 10, 50);
    CHECK(first<Pan>(motion(30, 50)).value().cells.col == -2);
    button(SDL_MOUSEBUTTONUP, SDL_BUTTON_LEFT, 30, 50);

    context.panels.mouse = true;
    CHECK_FALSE(first<BoardPointer>(button(SDL_MOUSEBUTTONDOWN, SDL_BUTTON_LEFT, 75, 35)));
    CHECK_FALSE(first<BoardPointer>(motion(85, 35)));
}

TEST_CASE_FIXTURE(Desk, "shortcuts") {
    CHECK(first<Transport>(key(SDLK_SPACE)) == Transport::TogglePlay);
    CHECK(first<Action>(key(SDLK_z, KMOD_LCTRL)) == Action::Undo);
    CHECK(first<Action>(key(SDLK_z, KMOD_LCTRL | KMOD_LSHIFT)) == Action::Redo);
    // Digits and signs count as typed, wherever the layout has them.
    CHECK(first<Mode>(text(SDL_SCANCODE_2, SDLK_2, '2')) == Mode::Maze);
    CHECK(first<Transport>(text(SDL_SCANCODE_RIGHTBRACKET, ']', ']')) == Transport::StepForward);
}

TEST_CASE_FIXTURE(Desk, "AltGr types signs also as Windows reports it, with Ctrl") {
    constexpr Uint16 alt_gr = KMOD_LCTRL | KMOD_RALT;
    CHECK(first<Transport>(text(SDL_SCANCODE_G, SDLK_g, ']', alt_gr)) == Transport::StepForward);
    CHECK(text(SDL_SCANCODE_V, SDLK_v, '@', alt_gr).commands.empty());
}

TEST_CASE_FIXTURE(Desk, "a held key repeats steps, but nothing that flips or clears") {
    CHECK(first<Arrow>(key(SDLK_RIGHT, 0, 1)));
    for (const SDL_Keycode code : {SDLK_SPACE, SDLK_c, SDLK_p, SDLK_F11}) {
        CHECK(key(code, 0, 1).commands.size() == 1);  // just the Stir
    }
}

TEST_CASE_FIXTURE(Desk, "a mode's own keys come first, and a show's before those") {
    CHECK(asks_for<island_mode::SetPitPlacement>(key(SDLK_p)));
    CHECK(asks_for<show::Begin>(key(SDLK_F5)));
    execute(world, Mode::Challenge);
    CHECK(asks_for<challenge_mode::StepLevel>(key(SDLK_PAGEDOWN)));
    world.showing = true;
    CHECK(asks_for<show::Next>(key(SDLK_PAGEDOWN)));
    CHECK(asks_for<show::Previous>(key(SDLK_LEFT)));
}

TEST_CASE_FIXTURE(Desk, "a field or a dialog keeps keys from the game") {
    context.panels.text = true;
    CHECK_FALSE(first<Action>(key(SDLK_c)));
    CHECK(key(SDLK_TAB).panel_key == PanelKey::Next);
    world.dialog = Dialog::Save;
    CHECK(key(SDLK_ESCAPE).panel_key == PanelKey::Escape);
    context.panels.text = false;
    CHECK_FALSE(first<Action>(key(SDLK_c)));
    CHECK(key(SDLK_SPACE).panel_key == PanelKey::Activate);
}

}  // namespace
}  // namespace skerry::window
