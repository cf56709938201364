#include "modes/maze/panels.hpp"

#include "core/text.hpp"
#include "maze/draw/maze_pages.hpp"
#include "modes/maze/runs.hpp"
#include "modes/maze/shapes.hpp"
#include "modes/maze/state.hpp"
#include "ui/fields.hpp"
#include "ui/panel.hpp"
#include "ui/views/views.hpp"
#include "ui/widgets.hpp"

namespace skerry::window {
namespace {

namespace mode = game::maze_mode;
using game::Action;

/// A button that drops down the rows of a catalog. Returns the one picked.
template <class Row>
const Row* catalog_menu(Ui& ui, const char* id, std::span<const Row> rows, const Row& chosen,
                        std::string_view tooltip) {
    const bool opens =
        button(ui, fmt::format("{}  ▾###{}", chosen.title, id), {.tooltip = tooltip});
    const Row* picked = nullptr;
    menu(ui, id, opens, ui.px(226), [&] {
        for (const Row& row : rows) {
            if (menu_item(ui, row.title, row.description, &row == &chosen)) picked = &row;
        }
        return picked != nullptr;
    });
    return picked;
}

std::optional<int> named_slider(Ui& ui, std::string_view id, const std::string& label, int value,
                                Range range, std::string_view tooltip) {
    const Rect rect = ui.place({ui.px(78), ui.px(20)}, tooltip);
    ui.canvas().add(
        Text{label, {rect.x, rect.centre().y}, ui.px(type::small + 1), ui.palette().text});
    same_row();
    return slider(ui, id, value, range, tooltip);
}

void size_slider(Ui& ui, mode::Recipe& recipe) {
    static constexpr std::array sides{
        6, 9, 12, 16, 22, 30, 42, 60, 90, 140, 250, 500, 1000, 2000, mode::longest_side};
    const auto* const notch =
        std::ranges::lower_bound(sides, std::max(recipe.size.rows, recipe.size.cols));
    if (const auto picked =
            named_slider(ui, "size", "Size", static_cast<int>(notch - sides.begin()),
                         {0, sides.size() - 1}, "Smaller or larger, in the same proportions")) {
        recipe.size = mode::scaled_to(recipe, sides[*picked]);
    }
}

void number_fields(Ui& ui, mode::Recipe& recipe) {
    constexpr std::string_view limit = "Up to 4,000. The wheel zooms, and the middle button pans.";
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

void shape_menu(Ui& ui) {
    const bool opens = button(ui, "Shape ▾", {.tooltip = "Carve in a shape, or in your island"});
    menu(ui, "shapes", opens, ui.px(226), [&] {
        bool picked = false;
        const auto offer = [&](std::string_view label, std::string_view tooltip,
                               game::Command command) {
            if (!menu_item(ui, label, tooltip)) return;
            ui.send(std::move(command));
            picked = true;
        };
        offer("Rectangle", "No shape: every algorithm works here", mode::Outline::Rectangle);
        offer("Heart", "A ready-made shape", mode::Outline::Heart);
        offer("Ring", "A ready-made shape with a hole", mode::Outline::Ring);
        offer("The island just grown", "Each of its cells becomes a square of maze",
              mode::Outline::Island);
        offer("Paint a shape", "Paint one, or change this one", mode::Outline::Painted);
        offer("From a picture…", "The dark part of a PNG", game::Dialog::OpenMask);
        return picked;
    });
}

void carving_controls(Ui& ui, mode::Recipe& recipe) {
    if (const auto* const generator = catalog_menu(
            ui, "generator", maze::generators(), *recipe.generator, "The algorithm that carves")) {
        mode::Recipe picked = recipe;
        picked.generator = generator;
        ui.send(mode::Carve{picked});
    }
    // Always as tall as the longest, so that the controls below stay where they are.
    Rect description = ui.place({0, ui.px(66)});
    write_lines(ui, description, recipe.generator->description, ui.px(type::small),
                ui.palette().quiet_text);

    number_fields(ui, recipe);
    size_slider(ui, recipe);
    const auto braid = static_cast<int>(recipe.braid);
    if (const auto percent =
            named_slider(ui, "braid", fmt::format("Braid {}%", braid), braid, {0, 100},
                         "Adds loops, by opening this share of the dead ends")) {
        ui.send(mode::SetBraid{*percent});
    }
    if (button(ui, "Generate",
               {.tooltip = "Carve this maze again, and watch (G)",
                .width = ui.px(86),
                .look = game::maze_of(ui.world).document.draft ? Look::Primary : Look::Plain})) {
        ui.send(mode::Carve{recipe});
    }
    same_row();
    action_button(ui, "⚄", Action::Roll, "Roll a new random number, and carve its maze (D)",
                  ui.px(32));
    same_row();
    shape_menu(ui);
}

void option_toggle(Ui& ui, std::string_view label, bool on, mode::Option option,
                   std::string_view tooltip) {
    if (toggle(ui, label, on, tooltip)) ui.send(option);
}

void solving_controls(Ui& ui) {
    const mode::State& state = game::maze_of(ui.world);
    heading(ui, "Solve");
    if (const auto* const solver =
            catalog_menu(ui, "solver", maze::solvers(), *state.solver, state.solver->description)) {
        ui.send(mode::Solve{solver});
    }
    option_toggle(ui, "Suggested ends", state.document.suggested, mode::Option::Suggested,
                  "Put the start and the goal at the two ends of the longest path (E)");
    gap(ui, -space::small);
    option_toggle(ui, "Show solution", state.shows_solution, mode::Option::Solution,
                  "The shortest way, which follows as you drag either end (A)");
    const bool invites = state.document.ends.placed() && !state.attempt && !state.document.draft &&
                         !mode::is_carving(ui.world);
    if (button(ui, "Solve",
               {.tooltip = "Watch the search. Ends that are not placed become the corners. (S)",
                .look = invites ? Look::Primary : Look::Plain})) {
        ui.send(mode::Solve{state.solver});
    }
}

void tool_controls(Ui& ui) {
    static constexpr std::array tools{
        Choice{"Ends", "Click to place the start and the goal, and drag either"},
        Choice{"Walls", "Click or drag to build walls and knock them down"},
        Choice{"Colour", "Colour every cell by its distance from the one you click"},
        Choice{"Walk", "Walk the maze yourself, with the arrow keys or the mouse (W)"}};
    heading(ui, "Play");
    if (const auto tool = segmented(ui, tools, static_cast<int>(game::maze_of(ui.world).tool))) {
        ui.send(static_cast<mode::Tool>(*tool));
    }
}

bool print_options(Ui& ui) {
    using Contents = mode::Printing::Contents;
    static constexpr std::array contents{
        Choice{"Maze", "This maze on a page"},
        Choice{"Solved", "This maze on a page, with its solution"},
        Choice{"Worksheet", "This maze and more like it, and then their answers"}};
    static constexpr std::array papers{Choice{"A4", "210 by 297 mm"},
                                       Choice{"Letter", "8.5 by 11 inches"}};
    mode::Printing printing = game::maze_of(ui.world).printing;
    if (const auto picked = segmented(ui, contents, static_cast<int>(printing.contents))) {
        printing.contents = static_cast<Contents>(*picked);
    }
    gap(ui);
    if (const auto picked = segmented(ui, papers, static_cast<int>(printing.paper))) {
        printing.paper = static_cast<Paper>(*picked);
    }
    gap(ui);
    if (printing.contents == Contents::Worksheet &&
        game::maze_of(ui.world).document.file_name.empty()) {
        printing.worksheet_mazes = number_field(ui, "Mazes", printing.worksheet_mazes,
                                                {1, max_worksheet_mazes}, "Up to six go on a page")
                                       .value_or(printing.worksheet_mazes);
        gap(ui);
    }
    if (printing != game::maze_of(ui.world).printing) ui.send(printing);
    if (!button(ui, "Save as PDF or SVG…",
                {.tooltip = "Choose a name, and .pdf or .svg (P)", .look = Look::Primary})) {
        return false;
    }
    ui.send(game::Dialog::Print);
    return true;
}

void more_menu(Ui& ui) {
    const mode::State& state = game::maze_of(ui.world);
    const bool opens = button(ui, "More ▾", {.tooltip = "Mark dead ends; Auto speed"});
    menu(ui, "more", opens, ui.px(200), [&] {
        option_toggle(ui, "Mark dead ends", state.marks_dead_ends, mode::Option::DeadEnds,
                      "Tint every cell that has only one way out");
        if (toggle(ui, "Auto speed", ui.world.auto_speed,
                   "Hurry a long run, so that it takes 20 seconds. Setting a speed switches this "
                   "off.")) {
            ui.send(game::Toggle{game::Switch::AutoSpeed});
        }
        return false;
    });
}

void last_row(Ui& ui) {
    action_button(ui, "↶", Action::Undo, "Undo the last edit or new maze (Ctrl+Z)", ui.px(32));
    same_row();
    action_button(ui, "↷", Action::Redo, "Redo it (Ctrl+Y)", ui.px(32));
    same_row();
    const bool opens =
        button(ui, "Print ▾",
               {.tooltip = "A page, or a worksheet with answers", .width = share_of_row(ui, 2)});
    menu(ui, "print", opens, ui.px(280), [&] { return print_options(ui); });
    same_row();
    more_menu(ui);
}

}  // namespace

void maze_controls(Ui& ui) {
    mode::Recipe recipe = game::maze_of(ui.world).recipe;
    carving_controls(ui, recipe);
    solving_controls(ui);
    tool_controls(ui);
    last_row(ui);
    if (recipe != game::maze_of(ui.world).recipe) ui.send(mode::Carve{recipe});
}

}  // namespace skerry::window
