#include "modes/island/panels_controls.hpp"

#include <fmt/core.h>

#include "modes/challenge/commands.hpp"
#include "modes/island/state.hpp"
#include "ui/fields.hpp"
#include "ui/widgets.hpp"

namespace skerry::window {
namespace {

using namespace game::island_mode;

void ocean_controls(Ui& ui) {
    heading(ui, "Ocean");
    const GridSize size = game::island_of(ui.world).board.ocean.size();
    const Range extent{1, island::max_ocean_extent};
    if (const auto rows =
            number_field(ui, "Rows", size.rows, extent, "Up to 256", share_of_row(ui, 2))) {
        ui.send(Resize{{*rows, size.cols}});
    }
    same_row();
    if (const auto cols = number_field(ui, "Cols", size.cols, extent, "Up to 256")) {
        ui.send(Resize{{size.rows, *cols}});
    }
    const int sprinkled = game::island_of(ui.world).sprinkle_percent;
    if (const auto percent =
            named_slider(ui, "percent", fmt::format("Sprinkle {}%", sprinkled), sprinkled, {1, 50},
                         "The share of the open water that Sprinkle turns into pits")) {
        ui.send(SetSprinkle{*percent});
    }
    if (button(ui, "Make it a challenge",
               {.tooltip = "Give this board a budget of pits, and prove its best score"})) {
        ui.send(game::challenge_mode::Show{game::challenge_mode::Screen::Editor});
    }
}

}  // namespace

void target_control(Ui& ui, island::Settings& settings) {
    constexpr std::string_view tooltip =
        "The island size to reach, seed included. Type for up to 5,000.";
    settings.target =
        number_field(ui, "Target size", settings.target, {1, island::max_depth}, tooltip)
            .value_or(settings.target);
    gap(ui, -space::tight);
    settings.target =
        slider(ui, "target", settings.target, {1, 200}, tooltip).value_or(settings.target);
}

void rule_control(Ui& ui, island::Settings& settings) {
    static constexpr std::array rules{Choice{"tip", "Grow only beside the newest cell"},
                                      Choice{"coast", "Grow beside any cell of the island"}};
    if (const auto rule = segmented(ui, rules, static_cast<int>(settings.rule))) {
        settings.rule = static_cast<island::Rule>(*rule);
    }
    paragraph(ui,
              "tip grows beside the newest cell only, so it meets dead ends. coast, the classic "
              "rule, grows beside any cell, and with enough water in reach never backtracks.");
}

void randomize_control(Ui& ui, island::Settings& settings) {
    settings.randomize ^=
        toggle(ui, "Randomize", settings.randomize,
               "Shuffle the candidates, instead of sorting them by row, then column");
}

void pruning_controls(Ui& ui, island::Settings& settings) {
    settings.look_ahead ^= toggle(ui, "Look ahead", settings.look_ahead,
                                  "Give up on a branch as soon as too little water is in reach");
    settings.fewest_exits ^= toggle(ui, "Fewest exits", settings.fewest_exits,
                                    "Try the candidates with the fewest water neighbours first");
}

void island_controls(Ui& ui) {
    island::Settings settings = game::island_of(ui.world).board.settings;
    target_control(ui, settings);
    rule_control(ui, settings);
    randomize_control(ui, settings);
    settings.rng = big_number_field(ui, "Random no.", settings.rng, 0, UINT64_MAX,
                                    "The same number gives the same shuffle")
                       .value_or(settings.rng);
    divider(ui);
    settings.precheck ^=
        toggle(ui, "Pre-check", settings.precheck,
               "Count the water in reach first, and fail at once if there is too little");
    pruning_controls(ui, settings);
    divider(ui);
    ocean_controls(ui);
    if (settings != game::island_of(ui.world).board.settings) ui.send(SetSettings{settings});
}

}  // namespace skerry::window
