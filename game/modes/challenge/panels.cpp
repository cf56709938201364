#include "core/text.hpp"
#include "island/island_narrator.hpp"
#include "modes/challenge/advice.hpp"
#include "modes/challenge/commands.hpp"
#include "modes/challenge/panels_controls.hpp"
#include "modes/challenge/panels_editor.hpp"
#include "modes/challenge/panels_medals.hpp"
#include "modes/challenge/panels_picker.hpp"
#include "modes/challenge/panels_score.hpp"
#include "modes/challenge/state.hpp"
#include "ui/mode_panels.hpp"
#include "ui/panel.hpp"

namespace skerry::window {
namespace {

namespace mode = game::challenge_mode;

bool is_playing(const game::World& world) {
    return game::challenge_of(world).screen == mode::Screen::Play;
}

void challenge_figures(Ui& ui) {
    is_playing(ui.world) ? score_panel(ui) : other_levels(ui);
}

void in_place_of_board(Ui& ui, Rect board) {
    if (is_playing(ui.world)) return;
    const Point padding{ui.px(space::medium), ui.px(space::tight)};
    if (game::challenge_of(ui.world).screen == mode::Screen::Picker) {
        return panel(ui, "levels", board, {.padding = padding, .scrolls = true},
                     [&] { chapter_list(ui); });
    }
    // The empty panel keeps the mouse from the level behind the card.
    panel(ui, "behind the editor", board, {}, [] {});
    card(ui, "editor", board, ui.px(480), [&] { level_editor(ui); });
}

std::vector<BigFigure> big_challenge_figures(const game::World& world) {
    const mode::State& state = game::challenge_of(world);
    if (const Replay* const replay = world.stage().replay()) {
        return {{"Ratio", fmt::format("{:.1f}%", replay->cost().ratio())},
                {"Backtracks", with_commas(replay->cost().backtracks)}};
    }
    const std::optional<int> points = state.result->points;
    return {{"Ratio", ratio_text(*state.result)},
            {"Backtracks", points ? with_commas(*points) : "–"},
            {"Pits left", with_commas(state.pits_left())},
            {"Medal", mode::medal_title(state.medal())}};
}

std::optional<game::Command> challenge_shortcut(KeyPress press, const game::World& world) {
    if (press.repeat || press.control) return std::nullopt;
    const mode::Show back{mode::Screen::Play};
    switch (press.key) {
        case SDLK_h: return mode::AskHint{};
        case SDLK_g: return is_playing(world) ? mode::Show{mode::Screen::Picker} : back;
        case SDLK_PAGEDOWN: return mode::StepLevel{1};
        case SDLK_PAGEUP: return mode::StepLevel{-1};

        default: return std::nullopt;
    }
}

constexpr std::array challenge_keys{KeyHelp{"H", "The next hint"}, KeyHelp{"G", "Go to a level"},
                                    KeyHelp{"PgDn, PgUp", "Next, previous level"},
                                    KeyHelp{"D", "The daily level"}};

}  // namespace

extern const ModePanels challenge_panels{
    .controls = challenge_controls,
    .figures = challenge_figures,
    .shelf = [](Ui& ui) { is_playing(ui.world) ? medal_track(ui) : medal_tally(ui); },
    .over_board = in_place_of_board,
    .has_transport = is_playing,
    .big_figures = big_challenge_figures,
    .source = island::recursion_source,
    .which_figures =
        [](const game::World& world) {
            return world.stage().playback ? Figures::Run : Figures::Own;
        },
    .shortcut = challenge_shortcut,
    .keys = challenge_keys,
};

}  // namespace skerry::window
