#include "core/text.hpp"
#include "draw/icons.hpp"
#include "island/island_narrator.hpp"
#include "modes/challenge/advice.hpp"
#include "modes/challenge/commands.hpp"
#include "modes/challenge/panels_controls.hpp"
#include "modes/challenge/panels_editor.hpp"
#include "modes/challenge/panels_medals.hpp"
#include "modes/challenge/panels_picker.hpp"
#include "modes/challenge/panels_score.hpp"
#include "modes/challenge/state.hpp"
#include "shared/mode_rules.hpp"
#include "ui/mode_panels.hpp"
#include "ui/panel.hpp"

namespace skerry::window {
namespace {

namespace mode = game::challenge_mode;

bool is_playing(const game::World& world) {
    return game::challenge_of(world).screen == mode::Screen::Play;
}

std::vector<ToolButton> challenge_tools(const game::World& world) {
    using game::Action;
    const mode::State& state = game::challenge_of(world);
    const ToolButton levels{icon::levels, "Levels",
                            "All levels, your medals, and the daily level (G)",
                            mode::Show{mode::Screen::Picker}, state.screen == mode::Screen::Picker};
    const ToolButton daily{icon::today, "Daily", "Today's level, the same for everyone (D)",
                           mode::OpenDaily{}};
    const ToolButton make{icon::edit, "Make", "Turn your board in Island mode into a level",
                          mode::Show{mode::Screen::Editor}, state.screen == mode::Screen::Editor};
    if (!is_playing(world)) {
        return {{icon::chevron_left, "Back", "Carry on where you were (Esc)",
                 mode::Show{mode::Screen::Play}},
                levels,
                daily,
                make};
    }
    const challenge::PitLayout& best = state.record().best_pits;
    return {levels,
            {icon::chevron_right, "Next",
             "The next level. Your pits stay here for when you come back. (PgDn)",
             mode::StepLevel{1}, state.medal() != challenge::Medal::None},
            {icon::hint, "Hint", "Three hints, each giving away more (H)", hint_choices},
            world.stage().playback ? action_tool(world, icon::pits, "My pits",
                                                 "Put the replay away (R)", Action::Reset)
                                   : undo_tool(world),
            redo_tool(world),
            action_tool(world, icon::clear, "Clear", "Take back all your pits (C)", Action::Clear),
            {icon::trophy, "My best", "Put your best layout back on the board", mode::RestoreBest{},
             false, !best.empty() && best != state.pits},
            {icon::chevron_left, "Previous", "The previous level (PgUp)", mode::StepLevel{-1},
             false, state.current > 0},
            daily,
            make};
}

void in_place_of_board(Ui& ui, Rect board) {
    if (is_playing(ui.world)) return;

    if (game::challenge_of(ui.world).screen == mode::Screen::Picker) {
        return panel(ui, "levels", board, {.is_card = true, .scrolls = true}, [&] {
            saving_trouble(ui);
            medal_tally(ui);
            chapter_list(ui);
            other_levels(ui);
        });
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
    .tools = challenge_tools,
    .controls = challenge_controls,
    .figures = score_panel,
    .figures_title =
        [](const game::World& world) { return mode::title_of(game::challenge_of(world).level()); },
    .shelf = medal_track,
    .has_shelf = is_playing,
    .over_board = in_place_of_board,
    .has_transport = is_playing,
    .big_figures = big_challenge_figures,
    .source = island::recursion_source,
    .which_figures =
        [](const game::World& world) {
            if (!is_playing(world)) return Figures::None;
            return world.stage().playback ? Figures::Run : Figures::Own;
        },
    .shortcut = challenge_shortcut,
    .keys = challenge_keys,
};

}  // namespace skerry::window
