#include "modes/maze/survey.hpp"

#include "maze/analysis.hpp"
#include "maze/draw/maze_route.hpp"
#include "modes/maze/document.hpp"

// Work in these lanes is left to finish while an end is dragged, and then starts again from where
// the end is by then. Starting afresh at every move would show nothing until the mouse rested.

namespace skerry::game::maze_mode {
namespace {

constexpr Lane measuring{"Measuring"};
constexpr Lane routing{"Finding the solution"};
constexpr Lane colouring{"Colouring"};

Figures figures_of(const maze::Maze& maze, Progress& progress) {
    Figures figures{count_ground(maze), maze::count_dead_ends(maze)};
    if (const auto longest = maze::longest_path(maze, progress)) {
        figures.longest = longest->length();
        figures.suggested = ends_of_longest(*longest);
    }
    return figures;
}

void measure(World& world) {
    work_on_maze(world, measuring, [maze = world.maze.plan.maze](Progress& progress) -> Finish {
        return [figures = figures_of(*maze, progress)](World& later) {
            later.maze.survey.figures = figures;
            update_survey(later);
        };
    });
}

void find_shortest(World& world) {
    work_on_maze(world, routing, [plan = world.maze.plan](Progress& progress) -> Finish {
        const Ends ends = completed_ends(plan, progress);
        const maze::Solution solution =
            maze::solve(*plan.maze, maze::default_solver(), ends.start.cells.front(),
                        ends.goals.cells, progress);
        return [way = way_of(solution, plan.maze->size()), asked = plan.ends](World& later) {
            later.maze.survey.shortest = way;
            later.maze.survey.shortest_for = asked;
            update_survey(later);
        };
    });
}

void find_distances(World& world, Cell from) {
    work_on_maze(world, colouring,
                 [maze = world.maze.plan.maze, from](Progress& progress) -> Finish {
                     const auto distances = std::make_shared<const maze::Distances>(
                         maze::distances_from(*maze, from, progress));
                     return [distances, from](World& later) {
                         later.maze.survey.distances = distances;
                         later.maze.survey.distances_for = from;
                         update_survey(later);
                     };
                 });
}

/// The cell that was clicked if this maze has it, or else the start, or the middle, or any.
std::optional<Cell> colour_origin(const State& state) {
    const maze::Maze& maze = *state.plan.maze;
    const auto any =
        state.survey.figures ? state.survey.figures->suggested.start_cell() : std::nullopt;
    for (const std::optional<Cell> cell : {state.colour_from, state.plan.ends.start_cell(),
                                           std::optional(maze.size().centre()), any}) {
        if (cell && maze.contains(*cell) && !maze.is_solid(*cell)) return cell;
    }
    return std::nullopt;
}

void update_shelf(State& state) {
    auto place = std::ranges::find(state.shelf, state.plan.number,
                                   [](const Shelved& shelved) { return shelved.plan.number; });
    if (place == state.shelf.end()) {
        if (state.shelf.size() == shelf_places) state.shelf.erase(state.shelf.begin());
        place = state.shelf.emplace(state.shelf.end());
    }
    *place = {state.plan, state.survey.figures, state.survey.shortest};
    place->plan.draft.reset();
    if (place->shortest) place->shortest->map.reset();  // only its length is shown
}

}  // namespace

void update_survey(World& world) {
    State& state = world.maze;
    Survey& survey = state.survey;
    MazeDocument& plan = state.plan;
    if (!survey.figures && !world.jobs.running(measuring)) measure(world);
    if (plan.suggested && survey.figures) plan.ends = survey.figures->suggested;

    const bool awaits_ends = plan.suggested && !plan.ends.placed();
    const bool has_shortest = survey.shortest && survey.shortest_for.same_cells(plan.ends);
    if (!has_shortest && !awaits_ends && !world.jobs.running(routing)) find_shortest(world);

    if (state.tool != Tool::Colour) {
        world.jobs.drop(colouring);
        survey.distances.reset();
    } else if (const auto from = colour_origin(state); from && !world.jobs.running(colouring)) {
        if (!survey.distances || survey.distances_for != *from) find_distances(world, *from);
    }
    update_shelf(state);
}

void forget_survey(World& world) {
    for (const Lane lane : {measuring, routing, colouring}) world.jobs.drop(lane);
    world.maze.survey = {};
}

Way way_of(const maze::Solution& solution, GridSize board) {
    if (!solution.route) return {solution.ending};
    return {solution.ending, solution.route->length(), solution.route->end,
            std::make_shared<const RouteMap>(*solution.route, board)};
}

}  // namespace skerry::game::maze_mode
