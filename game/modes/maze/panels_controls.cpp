#include "core/text.hpp"
#include "modes/maze/panels.hpp"
#include "modes/maze/shapes.hpp"
#include "ui/fields.hpp"
#include "ui/panel.hpp"
#include "ui/widgets.hpp"

namespace skerry::window {
namespace {

namespace mode = game::maze_mode;

void size_slider(Ui& ui, mode::Recipe& recipe) {
    static constexpr std::array sides{
        6, 9, 12, 16, 22, 30, 42, 60, 90, 140, 250, 500, 1000, 2000, mode::longest_side};
    const auto notch =
        std::ranges::lower_bound(sides, std::max(recipe.size.rows, recipe.size.cols));
    if (const auto picked =
            named_slider(ui, "size", "Size", static_cast<int>(notch - sides.begin()),
                         {0, sides.size() - 1}, "Smaller or larger, in the same proportions")) {
        recipe.size = mode::scaled_to(recipe, sides[*picked]);
    }
}

void number_fields(Ui& ui, mode::Recipe& recipe) {
    constexpr std::string_view limit = "Up to 4,000";
    constexpr Range extent{1, mode::longest_side};
    GridSize& size = recipe.size;
    size.rows =
        number_field(ui, "Rows", size.rows, extent, limit, share_of_row(ui, 2)).value_or(size.rows);
    same_row();
    size.cols = number_field(ui, "Cols", size.cols, extent, limit).value_or(size.cols);
    recipe.rng =
        big_number_field(ui, "Random no.", recipe.rng, 0, UINT64_MAX,
                         "The same number gives the same maze, here and on the command line")
            .value_or(recipe.rng);
}

void option_toggle(Ui& ui, std::string_view label, bool on, mode::Option option,
                   std::string_view tooltip) {
    if (toggle(ui, label, on, tooltip)) ui.send(option);
}

void algorithm_menu(Ui& ui, const char* id, std::string_view title, std::string_view description,
                    bool (*choices)(Ui&)) {
    const bool opens = drop_button(ui, fmt::format("{}###{}", title, id));
    menu(ui, id, opens, ui.px(258), [&] { return choices(ui); });
    // Always as tall as the longest, so that the controls below stay where they are.
    write_within(ui, ui.place({0, ui.px(60)}), description, ui.px(type::small),
                 ui.palette().quiet_text, Align::Left);
}

}  // namespace

void maze_controls(Ui& ui) {
    const mode::State& state = game::maze_of(ui.world);
    mode::Recipe recipe = state.recipe;
    algorithm_menu(ui, "generator", recipe.generator->title, recipe.generator->description,
                   generator_choices);
    size_slider(ui, recipe);
    const auto braid = static_cast<int>(recipe.braid);
    if (const auto percent =
            named_slider(ui, "braid", fmt::format("Braid {}%", braid), braid, {0, 100},
                         "Adds loops, by opening this share of the dead ends")) {
        ui.send(mode::SetBraid{*percent});
    }
    number_fields(ui, recipe);
    command_button(ui, "Carve it again", mode::Carve{recipe},
                   {.tooltip = "The same maze, to watch once more (G)"});
    if (recipe != state.recipe) ui.send(mode::Carve{recipe});

    divider(ui);
    algorithm_menu(ui, "solver", state.solver->title, state.solver->description, solver_choices);
    option_toggle(ui, "Suggested ends", state.document.suggested, mode::Option::Suggested,
                  "Put the start and the goal at the two ends of the longest path (E)");
    option_toggle(ui, "Show solution", state.shows_solution, mode::Option::Solution,
                  "The shortest way, which follows as you drag either end (A)");
    option_toggle(ui, "Mark dead ends", state.marks_dead_ends, mode::Option::DeadEnds,
                  "Tint every cell that has only one way out");
}

}  // namespace skerry::window
