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
    work_on_maze(world, measuring,
                 [maze = maze_of(world).document.maze](Progress& progress) -> Finish {
                     return [figures = figures_of(*maze, progress)](World& later) {
                         maze_of(later).survey.figures = figures;
                         update_survey(later);
                     };
                 });
}

void find_shortest(World& world) {
    work_on_maze(world, routing,
                 [document = maze_of(world).document](Progress& progress) -> Finish {
                     const Ends ends = completed_ends(document, progress);
                     const maze::Solution solution =
                         maze::solve(*document.maze, maze::default_solver(),
                                     ends.start.cells.front(), ends.goals.cells, progress);
                     return [way = way_of(solution, document.maze->size()),
                             asked = document.ends](World& later) {
                         maze_of(later).survey.shortest = way;
                         maze_of(later).survey.shortest_for = asked;
                         update_survey(later);
                     };
                 });
}

void find_distances(World& world, Cell from) {
    work_on_maze(world, colouring,
                 [maze = maze_of(world).document.maze, from](Progress& progress) -> Finish {
                     const auto distances = std::make_shared<const maze::Distances>(
                         maze::distances_from(*maze, from, progress));
                     return [distances, from](World& later) {
                         maze_of(later).survey.distances = distances;
                         maze_of(later).survey.distances_for = from;
                         update_survey(later);
                     };
                 });
}

/// The cell that was clicked if this maze has it, or else the start, or the middle, or any.
std::optional<Cell> colour_origin(const State& state) {
    const maze::Maze& maze = *state.document.maze;
    const auto any =
        state.survey.figures ? state.survey.figures->suggested.start_cell() : std::nullopt;
    for (const std::optional<Cell> cell : {state.colour_from, state.document.ends.start_cell(),
                                           std::optional(maze.size().centre()), any}) {
        if (cell && maze.contains(*cell) && !maze.is_solid(*cell)) return cell;
    }
    return std::nullopt;
}

void update_recent(State& state) {
    auto place = std::ranges::find(state.recent, state.document.number,
                                   [](const RecentMaze& recent) { return recent.document.number; });
    if (place == state.recent.end()) {
        if (state.recent.size() == recent_mazes_kept) state.recent.erase(state.recent.begin());
        place = state.recent.emplace(state.recent.end());
    }
    *place = {state.document, state.survey.figures, state.survey.shortest};
    place->document.draft.reset();
    if (place->shortest) place->shortest->map.reset();  // only its length is shown
}

}  // namespace

void update_survey(World& world) {
    State& state = maze_of(world);
    Survey& survey = state.survey;
    MazeDocument& document = state.document;
    if (!survey.figures && !world.jobs.running(measuring)) measure(world);
    if (document.suggested && survey.figures) document.ends = survey.figures->suggested;

    const bool awaits_ends = document.suggested && !document.ends.placed();
    const bool has_shortest = survey.shortest && survey.shortest_for.same_cells(document.ends);
    if (!has_shortest && !awaits_ends && !world.jobs.running(routing)) find_shortest(world);

    if (state.tool != Tool::Colour) {
        world.jobs.drop(colouring);
        survey.distances.reset();
    } else if (const auto from = colour_origin(state); from && !world.jobs.running(colouring)) {
        if (!survey.distances || survey.distances_for != *from) find_distances(world, *from);
    }
    update_recent(state);
}

void forget_survey(World& world) {
    for (const Lane lane : {measuring, routing, colouring}) world.jobs.drop(lane);
    maze_of(world).survey = {};
}

Way way_of(const maze::Solution& solution, GridSize board) {
    if (!solution.route) return {solution.ending};
    return {solution.ending, solution.route->length(), solution.route->end,
            std::make_shared<const RouteMap>(*solution.route, board)};
}

}  // namespace skerry::game::maze_mode
