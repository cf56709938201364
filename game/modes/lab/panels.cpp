#include "modes/lab/panels.hpp"

#include "draw/icons.hpp"
#include "modes/island/panels_controls.hpp"
#include "modes/lab/state.hpp"
#include "ui/widgets.hpp"

namespace skerry::window {
namespace {

using game::lab_mode::Bench;

bool at_sweep_bench(const game::World& world) {
    return game::lab_of(world).bench == Bench::Sweep;
}

void lab_controls(Ui& ui) {
    at_sweep_bench(ui.world) ? sweep_controls(ui) : seed_map_controls(ui);
}

std::vector<ToolButton> lab_tools(const game::World& world) {
    using game::Action;
    const ToolButton plot{icon::chart, "Plot", "Thousands of boards at each pit density, plotted",
                          Bench::Sweep, at_sweep_bench(world)};
    const ToolButton map{icon::heat, "Seeds",
                         "The seed map: the cost of starting on each cell of your island's ocean",
                         Bench::SeedMap, !at_sweep_bench(world)};
    if (at_sweep_bench(world)) {
        return {
            plot,
            map,
            action_tool(world, icon::play, "Sweep",
                        "Add a series with the present rules to the plot (Space)", Action::Start),
            {icon::question, "Ask", "Ready-made experiments", question_choices},
            action_tool(world, icon::dice, "Again",
                        "The same series on other boards: what moves is luck (D)", Action::Roll),
            action_tool(world, icon::clear, "Clear", "Empty the plot (C)", Action::Clear)};
    }
    const bool paints = game::lab_of(world).paints;
    return {
        plot,
        map,
        {icon::pits, "Pits",
         "Drag to paint pits, or from a pit to fill them in. The right button always does.",
         game::lab_mode::SetPainting{!paints}, paints},
        action_tool(world, icon::dice, "New pits", "Swap the pits for a fresh sprinkle (D)",
                    Action::Roll),
        action_tool(world, icon::clear, "No pits", "Open water everywhere (C)", Action::Clear),
        undo_tool(world),
        redo_tool(world),
        action_tool(world, icon::reset, "Again", "Map this ocean again (Space)", Action::Start)};
}

std::optional<game::Command> lab_shortcut(KeyPress press, const game::World& world) {
    if (!at_sweep_bench(world)) return std::nullopt;
    if (press.key == SDLK_x) return game::lab_mode::Open::Worst;
    // The pick is the plot's keyboard cursor.
    if (press.key == SDLK_k) return game::lab_mode::Pick{0, 0};
    return std::nullopt;
}

constexpr std::array lab_keys{KeyHelp{"Arrows", "Pick a point of the plot"},
                              KeyHelp{"Enter, X", "Its typical, worst board"}};

}  // namespace

void search_controls(Ui& ui, island::Settings& settings) {
    target_control(ui, settings);
    rule_control(ui, settings);
    randomize_control(ui, settings);
    pruning_controls(ui, settings);
}

extern const ModePanels lab_panels{
    .tools = lab_tools,
    .controls = lab_controls,
    .figures = [](Ui& ui) { at_sweep_bench(ui.world) ? sweep_figures(ui) : seed_map_figures(ui); },
    .over_board =
        [](Ui& ui, Rect board) {
            if (at_sweep_bench(ui.world)) plot_pointer(ui, board);
        },
    .has_transport = [](const game::World& /*world*/) { return false; },
    .big_figures =
        [](const game::World& world) {
            return at_sweep_bench(world) ? sweep_big_figures(world) : seed_map_big_figures(world);
        },
    .shortcut = lab_shortcut,
    .keys = lab_keys,
};

}  // namespace skerry::window
