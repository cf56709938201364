#include "core/text.hpp"
#include "maze/maze_narrator.hpp"
#include "maze_mode/runs.hpp"
#include "window/maze/maze_controls.hpp"
#include "window/mode_panels.hpp"
#include "window/ui/panel.hpp"
#include "window/ui/widgets.hpp"

namespace skerry::window {
namespace {

void able_algorithms(Ui& ui) {
    game::maze_mode::Recipe recipe = ui.world.maze.recipe;
    paragraph(ui, fmt::format("{} needs a whole rectangle", recipe.generator->title),
              {.size = type::heading, .colour = ui.palette().warning, .font = Font::Bold});
    paragraph(ui, "These can carve in a shape:", {.size = type::body, .colour = ui.palette().text});
    const float half = share_of_row(ui, 2);
    int offered = 0;
    const auto offer = [&](std::string_view label, std::string_view tooltip, Look look) {
        if (offered++ % 2 == 1) same_row();
        return button(ui, label, {tooltip, half, look});
    };
    for (const maze::Generator& generator : maze::generators()) {
        if (!generator.works_in_mask ||
            !offer(generator.title, generator.description, Look::Plain)) {
            continue;
        }
        recipe.generator = &generator;
        ui.send(game::maze_mode::Carve{recipe});
    }
    if (offer("Use a rectangle", "Keep the algorithm, and drop the shape", Look::Primary)) {
        ui.send(game::maze_mode::Shape::Rectangle);
    }
}

std::vector<BigFigure> maze_figures(const game::World& world) {
    const game::maze_mode::State& state = world.maze;
    const Replay* const replay = world.stage().replay();
    if (replay != nullptr && (state.attempt || !replay->at_end())) {
        const maze::Generator& generator = *state.plan.recipe.generator;
        const char* const work = state.attempt          ? "Cells entered"
                                 : generator.uses_stack ? "Cells carved"
                                                        : "Steps";
        const bool counts_cells = state.attempt || generator.uses_stack;
        std::vector<BigFigure> figures{
            {work, with_commas(counts_cells ? replay->cost().adds : replay->position())}};
        if (world.stage().narrator) {
            figures.push_back({"Backtracks", with_commas(replay->cost().backtracks)});
        }
        if (replay->at_end()) {
            figures.push_back({"Length", length_text(state.attempt->way)});
        } else if (world.stage().narrator) {
            figures.push_back({"Stack", with_commas(replay->stack().size())});
        }
        return figures;
    }
    const auto& figures = state.survey.figures;
    return {{"Dead ends", figures ? with_commas(figures->dead_ends) : "…"},
            {"Longest path", figures ? with_commas(figures->longest) : "…"},
            {"Solution", length_text(state.survey.shortest)}};
}

}  // namespace

const ModePanels maze_panels{
    .controls = maze_controls,
    .shelf = maze_shelf,
    .over_board =
        [](Ui& ui, Rect board) {
            if (ui.world.maze.recipe.generator_fits()) return;
            card(ui, "able algorithms", board, ui.px(460), [&] { able_algorithms(ui); });
        },
    .big_figures = maze_figures,
    .source = maze::carving_source,
};

}  // namespace skerry::window
