#include "maze/draw/maze_pages.hpp"
#include "maze/formats/maze_export.hpp"
#include "modes/maze/panels.hpp"
#include "ui/fields.hpp"
#include "ui/widgets.hpp"

namespace skerry::window {
namespace {

namespace mode = game::maze_mode;

/// Returns the row of the catalog that was picked.
template <class Row>
const Row* catalog_choices(Ui& ui, std::span<const Row> rows, const Row& chosen) {
    const Row* picked = nullptr;
    for (const Row& row : rows) {
        if (menu_item(ui, row.title, row.description, &row == &chosen)) picked = &row;
    }
    return picked;
}

}  // namespace

bool generator_choices(Ui& ui) {
    mode::Recipe recipe = game::maze_of(ui.world).recipe;
    recipe.generator = catalog_choices(ui, maze::generators(), *recipe.generator);
    if (recipe.generator != nullptr) ui.send(mode::Carve{recipe});
    return recipe.generator != nullptr;
}

bool solver_choices(Ui& ui) {
    const auto* const solver =
        catalog_choices(ui, maze::solvers(), *game::maze_of(ui.world).solver);
    if (solver != nullptr) ui.send(mode::Solve{solver});
    return solver != nullptr;
}

bool shape_choices(Ui& ui) {
    bool picked = menu_command(ui, "", "Rectangle", "No shape: every algorithm works here",
                               mode::Outline::Rectangle);
    picked |= menu_command(ui, "", "Heart", "A ready-made shape", mode::Outline::Heart);
    picked |= menu_command(ui, "", "Ring", "A ready-made shape with a hole", mode::Outline::Ring);
    picked |= menu_command(ui, "", "The island just grown",
                           "Each of its cells becomes a square of maze", mode::Outline::Island);
    picked |= menu_command(ui, "", "Paint a shape", "Paint one, or change this one",
                           mode::Outline::Painted);
    return menu_command(ui, "", "From a picture…", "The dark part of a picture",
                        game::Dialog::OpenMask) ||
           picked;
}

bool print_options(Ui& ui) {
    using Printed = mode::Printing::Contents;
    static constexpr std::array contents{
        Choice{"Maze", "This maze on a page"},
        Choice{"Solved", "This maze on a page, with its solution"},
        Choice{"Worksheet", "This maze and more like it, and then their answers"}};
    static constexpr std::array papers{Choice{"A4", "210 by 297 mm"},
                                       Choice{"Letter", "8.5 by 11 inches"}};
    mode::Printing printing = game::maze_of(ui.world).printing;
    if (const auto picked = segmented(ui, contents, static_cast<int>(printing.contents))) {
        printing.contents = static_cast<Printed>(*picked);
    }
    gap(ui);
    if (const auto picked = segmented(ui, papers, static_cast<int>(printing.paper))) {
        printing.paper = static_cast<Paper>(*picked);
    }
    gap(ui);
    if (printing.contents == Printed::Worksheet &&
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

}  // namespace skerry::window
