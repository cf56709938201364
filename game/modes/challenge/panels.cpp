#include "core/text.hpp"
#include "draw/icons.hpp"
#include "island/island_narrator.hpp"
#include "modes/challenge/advice.hpp"
#include "modes/challenge/commands.hpp"
#include "modes/challenge/panels_controls.hpp"
#include "modes/challenge/panels_editor.hpp"
#include "modes/challenge/panels_medals.hpp"
#include "modes/challenge/panels_score.hpp"
#include "modes/challenge/panels_screens.hpp"
#include "modes/challenge/state.hpp"
#include "shared/mode_rules.hpp"
#include "ui/mode_panels.hpp"
#include "ui/panel.hpp"

namespace skerry::window {
namespace {

namespace mode = game::challenge_mode;

bool is_on(const game::World& world, mode::Screen screen) {
    return game::challenge_of(world).screen == screen;
}

bool is_playing(const game::World& world) {
    return is_on(world, mode::Screen::Play);
}

bool is_editing(const game::World& world) {
    return is_on(world, mode::Screen::Editor);
}

std::vector<ToolButton> challenge_tools(const game::World& world) {
    using game::Action;
    if (is_editing(world)) return editor_tools(world);
    const mode::State& state = game::challenge_of(world);
    const ToolButton chart{icon::compass, "Chart",
                           "All the levels, and the islands that you have made (G)",
                           mode::Show{mode::Screen::Picker}, is_on(world, mode::Screen::Picker)};
    const ToolButton daily{icon::today, "Daily", "Today's level, your streak and the days before",
                           mode::Show{mode::Screen::Calendar},
                           is_on(world, mode::Screen::Calendar)};
    const ToolButton make{icon::edit, "Make", "Paint a level of your own", mode::Edit::Draft};
    if (!is_playing(world)) {
        return {{icon::chevron_left, "Back", "Carry on where you were (Esc)",
                 mode::Show{mode::Screen::Play}},
                chart,
                daily,
                make};
    }
    const challenge::PitLayout& best = state.record().best_pits;
    return {chart,
            {icon::chevron_right, "Next",
             "The next level. Your pits stay here for when you come back. (PgDn)",
             mode::StepLevel{1}, state.medal() != challenge::Medal::None},
            {icon::hint, "Hint", "Three hints, each giving away more (H)", hint_choices},
            world.stage().playback ? action_tool(world, icon::pits, "My pits",
                                                 "Put the replay away (R)", Action::Reset)
                                   : undo_tool(world),
            {icon::share, "Post", "Your result in a few lines, with no spoiler", post_choices},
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
    if (is_on(ui.world, mode::Screen::Picker)) sea_chart(ui, board);
    if (is_on(ui.world, mode::Screen::Calendar)) daily_calendar(ui, board);
    if (is_on(ui.world, mode::Screen::Milestone)) milestone_screen(ui, board);
}

std::optional<game::Command> challenge_shortcut(KeyPress press, const game::World& world) {
    if (press.repeat || press.control) return std::nullopt;
    const mode::Show back{mode::Screen::Play};
    switch (press.key) {
        case SDLK_h: return mode::AskHint{};
        case SDLK_g:
            return is_on(world, mode::Screen::Picker) ? back : mode::Show{mode::Screen::Picker};
        case SDLK_PAGEDOWN: return mode::StepLevel{1};
        case SDLK_PAGEUP: return mode::StepLevel{-1};

        default: return std::nullopt;
    }
}

constexpr std::array challenge_keys{KeyHelp{"H", "The next hint"}, KeyHelp{"G", "The sea chart"},
                                    KeyHelp{"PgDn, PgUp", "Next, previous level"},
                                    KeyHelp{"D", "The daily level"}};

}  // namespace

extern const ModePanels challenge_panels{
    .tools = challenge_tools,
    .controls = challenge_controls,
    .figures = [](Ui& ui) { is_editing(ui.world) ? editor_terms(ui) : score_panel(ui); },
    .figures_title =
        [](const game::World& world) {
            return is_editing(world) ? "Your level"
                                     : mode::title_of(game::challenge_of(world).level());
        },
    .shelf = [](Ui& ui) { is_editing(ui.world) ? editor_shelf(ui) : goal_shelf(ui); },
    .has_shelf = [](const game::World& world) { return is_playing(world) || is_editing(world); },
    .over_board = in_place_of_board,
    .has_transport = is_playing,
    .big_figures =
        [](const game::World& world) {
            return is_editing(world) ? editor_figures(world) : score_figures(world);
        },
    .source = island::recursion_source,
    .which_figures =
        [](const game::World& world) {
            if (!is_playing(world) && !is_editing(world)) return Figures::None;
            return world.stage().playback ? Figures::Run : Figures::Own;
        },
    .shortcut = challenge_shortcut,
    .keys = challenge_keys,
};

}  // namespace skerry::window
