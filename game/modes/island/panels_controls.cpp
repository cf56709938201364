#include "modes/island/panels_controls.hpp"

#include <fmt/core.h>

#include "modes/challenge/commands.hpp"
#include "modes/island/examples.hpp"
#include "modes/island/state.hpp"
#include "ui/fields.hpp"
#include "ui/panel.hpp"
#include "ui/widgets.hpp"

namespace skerry::window {
namespace {

using namespace game::island_mode;
using game::Action;

void examples_menu(Ui& ui) {
    const bool invites = !game::island_of(ui.world).board.ocean.seed;
    const bool opens = button(ui, "Examples  ▾",
                              {.tooltip = "Ready-made boards, which start at once",
                               .look = invites ? Look::Primary : Look::Plain});
    menu(ui, "examples", opens, ui.px(280), [&] {
        bool picked = false;
        for (const Example& example : examples()) {
            if (!menu_item(ui, example.board.title)) continue;
            ui.send(LoadBoard{example.board, true});
            picked = true;
        }
        return picked;
    });
}

void randomize_control(Ui& ui, island::Settings& settings) {
    settings.randomize ^=
        toggle(ui, "Randomize", settings.randomize,
               "Shuffle the candidates, instead of sorting them by row, then column",
               ui.room().width - ui.px(48));
    same_row();
    action_button(ui, "⚄", Action::Roll, "Roll a new shuffle, and run it (D)");
}

void pit_controls(Ui& ui) {
    const State& state = game::island_of(ui.world);
    heading(ui, "Pits");
    if (toggle(ui, "Allow Pit Placement", state.pit_placement,
               "Click or drag to paint and erase pits. The right button always paints. (P)")) {
        ui.send(TogglePitPlacement{});
    }
    const std::string label = fmt::format("Sprinkle! {}%###sprinkle", state.sprinkle_percent);
    if (button(ui, label,
               {.tooltip = "Turn this share of the open water into pits", .width = ui.px(116)})) {
        ui.send(Sprinkle{});
    }
    same_row();
    if (const auto percent = slider(ui, "percent", state.sprinkle_percent, {1, 50},
                                    "How much to sprinkle", 0, control_height)) {
        ui.send(SetSprinkle{*percent});
    }
}

void edit_buttons(Ui& ui) {
    const float half = share_of_row(ui, 2);
    action_button(ui, "↶ Undo", Action::Undo, "Undo the last edit (Ctrl+Z)", half);
    same_row();
    action_button(ui, "↷ Redo", Action::Redo, "Redo it (Ctrl+Y)");
    action_button(ui, "Reset", Action::Reset,
                  "Clear the island and the counters, and keep the pits (R)", half);
    same_row();
    action_button(ui, "Clear", Action::Clear, "Reset everything; Undo brings it back (C)");
}

void rare_controls(Ui& ui, island::Settings& settings) {
    const GridSize size = game::island_of(ui.world).board.ocean.size();
    const Range extent{1, island::max_ocean_extent};
    if (const auto rows = number_field(ui, "Rows", size.rows, extent, "Up to 256; the wheel zooms",
                                       share_of_row(ui, 2))) {
        ui.send(Resize{{*rows, size.cols}});
    }
    same_row();
    if (const auto cols =
            number_field(ui, "Cols", size.cols, extent, "Up to 256; the middle button pans")) {
        ui.send(Resize{{size.rows, *cols}});
    }
    settings.precheck ^=
        toggle(ui, "Pre-check", settings.precheck,
               "Count the water in reach first, and fail at once if there is too little");
    pruning_controls(ui, settings);
    settings.rng = big_number_field(ui, "Random no.", settings.rng, 0, UINT64_MAX,
                                    "The same number gives the same shuffle")
                       .value_or(settings.rng);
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
    paragraph(
        ui,
        settings.rule == island::Rule::Tip
            ? "Grows beside the newest cell only, so it runs into dead ends and has to backtrack."
            : "Grows beside any island cell, so with enough water in reach it never backtracks.");
}

void pruning_controls(Ui& ui, island::Settings& settings) {
    settings.look_ahead ^= toggle(ui, "Look ahead", settings.look_ahead,
                                  "Give up on a branch as soon as too little water is in reach");
    settings.fewest_exits ^= toggle(ui, "Fewest exits", settings.fewest_exits,
                                    "Try the candidates with the fewest water neighbours first");
}

void island_controls(Ui& ui) {
    island::Settings settings = game::island_of(ui.world).board.settings;
    examples_menu(ui);
    heading(ui, "Island");
    target_control(ui, settings);
    rule_control(ui, settings);
    randomize_control(ui, settings);
    pit_controls(ui);
    edit_buttons(ui);
    if (fold(ui, "Size, pre-check, pruning")) rare_controls(ui, settings);
    if (settings != game::island_of(ui.world).board.settings) ui.send(SetSettings{settings});
}

}  // namespace skerry::window
