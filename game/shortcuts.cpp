#include "shortcuts.hpp"

#include "platform/sdl.hpp"
#include "ui/mode_panels.hpp"

namespace skerry::window {
namespace {

using namespace game;

using Meaning = std::optional<Command>;

Meaning with_control(KeyPress press) {
    switch (press.key) {
        case SDLK_z: return press.shift ? Action::Redo : Action::Undo;
        case SDLK_y: return Action::Redo;
        case SDLK_o: return Dialog::Open;
        case SDLK_s: return Dialog::Save;
        case SDLK_c: return CopyCode{};
        case SDLK_v: return PasteCode{clipboard_text()};
        case SDLK_COMMA: return Dialog::Settings;
        default: return std::nullopt;
    }
}

Command larger_or_smaller(int direction, const World& world) {
    if (!world.presenter) return Zoom{direction > 0 ? 1.5F : 1 / 1.5F};
    Preferences preferences = world.preferences;
    preferences.text_step = std::clamp(preferences.text_step + direction, 0, largest_text_step);
    return SetPreferences{preferences};
}

Meaning worth_repeating(SDL_Keycode key, const World& world) {
    switch (key) {
        case SDLK_LEFT: return Arrow{Side::West};
        case SDLK_RIGHT: return Arrow{Side::East};
        case SDLK_UP: return Arrow{Side::North};
        case SDLK_DOWN: return Arrow{Side::South};
        case '[': return Transport::StepBack;
        case ']': return Transport::StepForward;
        case '<': return SetSpeed{world.preferences.speed - 1};
        case '>': return SetSpeed{world.preferences.speed + 1};
        case SDLK_n: return Transport::NextBacktrack;
        case SDLK_o: return Transport::StepOut;
        case '+':
        case '=': return larger_or_smaller(1, world);
        case '-': return larger_or_smaller(-1, world);
        default: return std::nullopt;
    }
}

Meaning once_a_press(KeyPress press, const World& world) {
    Preferences preferences = world.preferences;
    if (press.key >= '1' && press.key < '1' + std::ssize(all_modes))
        return all_modes[press.key - '1'];
    switch (press.key) {
        case SDLK_SPACE: return Transport::TogglePlay;
        case SDLK_HOME: return Transport::ToStart;
        case SDLK_END: return Transport::ToEnd;
        case SDLK_j: return Transport::SkipDoomed;
        case SDLK_r: return Action::Reset;
        case SDLK_c: return Action::Clear;
        case SDLK_d: return Action::Roll;

        case SDLK_k: return Toggle{Switch::Cursor};
        case SDLK_RETURN:
        case SDLK_KP_ENTER: return CursorClick{.shift = press.shift};
        case SDLK_x: return CursorClick{.secondary = true, .shift = press.shift};
        case '0': return Zoom{0};
        case '#': return Toggle{Switch::Grid};
        case SDLK_u: return Toggle{Switch::Controls};
        case SDLK_v: return static_cast<View>((static_cast<int>(world.view) + 1) % 5);
        case '.':
        case SDLK_b: return world.presenter ? Meaning(Toggle{Switch::Blank}) : std::nullopt;
        case SDLK_l: return Toggle{Switch::Spotlight};
        case SDLK_m: preferences.sound = !preferences.sound; return SetPreferences{preferences};
        case SDLK_t:
            preferences.theme = preferences.theme == Theme::Light  ? Theme::Dark
                                : preferences.theme == Theme::Dark ? Theme::HighContrast
                                                                   : Theme::Light;
            return SetPreferences{preferences};
        case '?':
        case SDLK_F1: return Dialog::Help;

        case SDLK_F9: return Toggle{Switch::Presenter};
        case SDLK_F11: return Toggle{Switch::Fullscreen};
        case SDLK_ESCAPE: return Escape{};
        default: return std::nullopt;
    }
}

}  // namespace

std::optional<Command> command_for(KeyPress press, const World& world) {
    if (press.control) return with_control(press);
    if (const Meaning meaning = show_shortcut(press, world)) {
        return press.repeat ? std::nullopt : meaning;
    }
    if (const auto own = panels_of(world.mode).shortcut) {
        if (Meaning meaning = own(press, world)) return meaning;
    }
    if (Meaning meaning = worth_repeating(press.key, world)) return meaning;
    return press.repeat ? std::nullopt : once_a_press(press, world);
}

std::span<const KeyHelp> key_help() {
    static constexpr auto help = std::to_array<KeyHelp>({
        {"Space", "Play, pause"},
        {"← →  or  [ ]", "Step back, forward"},
        {"↓ ↑  or  < >", "Slower, faster"},
        {"Home, End", "To the start, the end"},
        {"N", "Next backtrack"},
        {"O", "Step out of the call"},
        {"J", "Skip a doomed branch"},
        {"V", "Next view: code, stack…"},
        {"R", "Reset the run"},
        {"C", "Clear everything"},
        {"D", "Roll a new random number"},

        {"Wheel, + − 0", "Zoom in, out, to fit"},
        {"Middle button", "Pan (or Ctrl-drag)"},
        {"#", "Grid and numbers"},
        {"U", "The Rules card"},
        {"K", "Keyboard cursor on, off"},
        {"Enter, X", "Click, right-click there"},
        {"Tab", "Next control"},
        {"Ctrl+Z, Y", "Undo, redo"},
        {"Ctrl+O, S", "Open, save or export"},
        {"Ctrl+C, V", "Copy, paste a share code"},
        {"1 to 5", "Island, Maze, … Lab"},
        {"F5, Q", "Start, leave the show"},
        {"PgDn, PgUp", "Next, previous scene"},
        {"F9", "Presenter layout"},
        {"B, L", "Blank screen, spotlight"},
        {"T, M", "Theme, sound"},
        {"F11, Esc", "Fullscreen, and back"},
        {"?", "This list"},
    });
    return help;
}

}  // namespace skerry::window
