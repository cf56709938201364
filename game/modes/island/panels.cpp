#include "draw/icons.hpp"
#include "island/island_narrator.hpp"
#include "modes/island/examples.hpp"
#include "modes/island/panels_controls.hpp"
#include "modes/island/panels_runs.hpp"
#include "modes/island/runs.hpp"
#include "modes/island/state.hpp"
#include "ui/mode_panels.hpp"
#include "ui/widgets.hpp"

namespace skerry::window {
namespace {

namespace mode = game::island_mode;
using game::Action;

bool example_choices(Ui& ui) {
    bool picked = false;
    for (const mode::Example& example : mode::examples()) {
        picked |=
            menu_command(ui, "", example.board.title, "", mode::LoadBoard{example.board, true});
    }
    return picked;
}

std::vector<ToolButton> island_tools(const game::World& world) {
    const mode::State& state = game::island_of(world);
    return {
        {icon::seed, "Seed", "Click the water to plant the seed, and drag to move it (P)",
         mode::SetPitPlacement{false}, !state.pit_placement},
        {icon::pits, "Pits",
         "Drag to paint pits, or from a pit to fill them in. The right button always paints. (P)",
         mode::SetPitPlacement{true}, state.pit_placement},
        {icon::sprinkle, "Sprinkle", "Turn some of the open water into pits", mode::Sprinkle{}},
        undo_tool(world),
        redo_tool(world),
        action_tool(world, icon::random, "Shuffle",
                    "Switch Randomize on, and run a new shuffle (D)", Action::Roll),
        action_tool(world, icon::reset, "Reset", "Take the island away, and keep the pits (R)",
                    Action::Reset),
        action_tool(world, icon::clear, "Clear", "Reset everything; Undo brings it back (C)",
                    Action::Clear),
        {icon::examples, "Examples", "Ready-made boards, which start at once", example_choices},
        {icon::history, "Runs", "Your last few runs, to compare", past_runs, false,
         !state.past_runs.empty()},
    };
}

std::optional<game::Command> island_shortcut(KeyPress press, const game::World& world) {
    if (press.key != SDLK_p || press.repeat) return std::nullopt;
    return mode::SetPitPlacement{!game::island_of(world).pit_placement};
}

constexpr std::array island_keys{KeyHelp{"P", "The Pits or the Seed tool"},
                                 KeyHelp{"Right button", "Paint pits"},
                                 KeyHelp{"Shift-click", "Draw a line"}};

}  // namespace

extern const ModePanels island_panels{
    .tools = island_tools,
    .controls = island_controls,
    .figures = too_complex_screen,
    .figures_title = [](const game::World& /*world*/) { return std::string("⚠ Too Complex"); },
    .under_cost = island_progress,
    .source = island::recursion_source,
    .which_figures =
        [](const game::World& world) {
            return mode::shows_too_complex(world) ? Figures::Own : Figures::Run;
        },
    .shortcut = island_shortcut,
    .keys = island_keys,
};

}  // namespace skerry::window
