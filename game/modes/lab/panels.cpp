#include "modes/lab/panels.hpp"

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
    static constexpr std::array benches{
        Choice{"Sweep", "Thousands of boards at each pit density, plotted"},
        Choice{"Seed map", "The cost of starting on each cell of your island's ocean"}};
    if (const auto bench = segmented(ui, benches, static_cast<int>(game::lab_of(ui.world).bench))) {
        ui.send(static_cast<Bench>(*bench));
    }
    at_sweep_bench(ui.world) ? sweep_controls(ui) : seed_map_controls(ui);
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
    settings.randomize ^= toggle(ui, "Randomize", settings.randomize,
                                 "Shuffle the candidates, instead of sorting them");
    pruning_controls(ui, settings);
}

extern const ModePanels lab_panels{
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
