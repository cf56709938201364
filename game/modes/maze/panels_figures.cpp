#include "core/text.hpp"
#include "modes/maze/panels.hpp"
#include "modes/maze/runs.hpp"
#include "modes/maze/state.hpp"
#include "modes/maze/words.hpp"
#include "ui/views/views.hpp"
#include "ui/widgets.hpp"

namespace skerry::window {
namespace {

std::vector<BigFigure> figures_of_maze(const game::maze_mode::State& state) {
    const game::maze_mode::Survey& survey = state.survey;
    if (state.document.original) return {{"Solution, in pixels", length_text(survey.shortest)}};
    const auto& figures = survey.figures;
    return {{"Dead ends", figures ? with_commas(figures->dead_ends) : "…"},
            {"Longest", figures ? with_commas(figures->longest) : "…"},
            {"Solution", length_text(survey.shortest)}};
}

std::vector<BigFigure> figures_of_run(const game::World& world) {
    const auto& attempt = game::maze_of(world).attempt;
    const Replay* const replay = world.stage().replay();
    std::vector<BigFigure> figures;
    if (replay != nullptr) {
        const Cost cost = replay->cost();
        const bool stacks = world.stage().narrator != nullptr;
        if (attempt || stacks) {
            figures.push_back({attempt ? "Entered" : "Carved", with_commas(cost.adds)});
        } else {
            figures.push_back({"Steps", with_commas(replay->position())});
        }
        if (replay->recording().cost_at(replay->recording().size()).backtracks > 0) {
            const char* const name = stacks ? "Backtracks" : attempt ? "Ruled out" : "Erased";
            figures.push_back({name, with_commas(cost.backtracks)});
        }
        if (stacks && !replay->at_end()) {
            figures.push_back({"Stack", with_commas(replay->stack().size())});
        }
    }
    if (attempt && (replay == nullptr || replay->at_end())) {
        figures.push_back({"Length", length_text(attempt->way)});
    }
    return figures;
}

std::vector<BigFigure> figures_of_walk(const game::maze_mode::State& state) {
    return {{"Your moves", with_commas(state.walk->moves)},
            {"Shortest", length_text(state.survey.shortest)}};
}

void tile_row(Ui& ui, const std::vector<BigFigure>& figures, std::string_view tooltip) {
    const float width = share_of_row(ui, static_cast<int>(figures.size()));
    for (const BigFigure& figure : figures) {
        if (&figure != figures.data()) same_row();
        figure_tile(ui, width, figure.name, figure.value, ui.palette().text, tooltip);
    }
}

}  // namespace

void maze_figures(Ui& ui) {
    const game::maze_mode::State& state = game::maze_of(ui.world);
    if (state.document.draft) {
        return paragraph(ui,
                         "Whatever you paint becomes maze, and each separate piece is a maze of "
                         "its own. Undo takes back a stroke.");
    }

    tile_row(ui, figures_of_maze(state),
             state.document.original
                 ? "The fewest steps along rows and columns of pixels, keeping clear of the walls"
                 : "Cells with one way out, the moves of the longest path, and the fewest moves "
                   "from the "
                   "start to the goal (from corner to corner until they are placed)");
    paragraph(
        ui, state.document.ends.placed()
                ? ends_text(state.document.ends)
                : "Until both ends are placed, the solution is the one that Solve would look for.");
    if (!state.document.reading.empty())
        paragraph(ui, fmt::format("Read as {}.", state.document.reading));
    if (state.walk) {
        heading(ui, "Your walk");
        tile_row(ui, figures_of_walk(state), "Every move counts, also those that you took back");
    }
    if (!state.attempt && !ui.world.stage().playback) return;
    heading(ui,
            state.attempt ? state.attempt->solver->title : state.document.recipe.generator->title);
    tile_row(ui, figures_of_run(ui.world), "As far as the run has been played");
    if (state.attempt) paragraph(ui, state.attempt->solver->description);
    if (!ui.world.stage().playback) return paragraph(ui, "This search is too long to replay.");
    log_view(ui, ui.place({0, std::max(ui.room().height, ui.px(160))}), ui.px(13));
}

std::vector<BigFigure> maze_big_figures(const game::World& world) {
    const game::maze_mode::State& state = game::maze_of(world);
    if (state.attempt || game::maze_mode::is_carving(world)) return figures_of_run(world);
    return state.walk ? figures_of_walk(state) : figures_of_maze(state);
}

std::string length_text(const std::optional<game::maze_mode::Way>& way) {
    if (!way) return "…";
    return way->ending == maze::Ending::Found ? with_commas(way->length) : "none";
}

}  // namespace skerry::window
