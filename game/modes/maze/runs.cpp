#include "modes/maze/runs.hpp"

#include "core/error.hpp"
#include "maze/analysis.hpp"
#include "maze/maze_narrator.hpp"
#include "modes/maze/document.hpp"
#include "modes/maze/survey.hpp"
#include "shared/transport.hpp"

namespace skerry::game::maze_mode {
namespace {

// Past these, cells are too small to follow, and a recording takes more than 50 MB.
constexpr std::size_t most_replayed_cells = 250'000;
constexpr std::size_t most_replayed_steps = 2'000'000;

std::size_t step_budget_for(GridSize size) {
    return size.cell_count() <= most_replayed_cells ? most_replayed_steps : 0;
}

/// Gives the document new walls: those of `unbraided`, less the ones that its recipe opens.
void braid_document(MazeDocument& document, Progress& progress) {
    document.maze = document.unbraided;
    if (document.suggested) document.ends = {};
    if (document.recipe.braid == 0) return;
    maze::Maze braided = *document.unbraided;
    maze::braid(braided, document.recipe.braid, document.recipe.rng, progress);
    document.maze = std::make_shared<const maze::Maze>(std::move(braided));
}

Work carving_work(const World& world, const Recipe& recipe) {
    const MazeDocument blank{.suggested = maze_of(world).document.suggested, .recipe = recipe};
    return [blank, gesture = world.gesture](Progress& progress) -> Finish {
        MazeDocument document = blank;
        auto carved =
            record_carving(document.recipe, step_budget_for(document.recipe.size), progress);
        document.unbraided = std::make_shared<const maze::Maze>(std::move(carved.result));
        braid_document(document, progress);
        return [document, recording = carved.recording, gesture](World& later) {
            present(later, document, gesture);
            if (!recording) return later.say("That is too long to replay, so here it is finished.");
            const bool narrated = document.recipe.generator->uses_stack;
            play_run(later, Mode::Maze, recording,
                     narrated ? maze::carving_narrator(document.maze) : nullptr);
        };
    };
}

void start_solver(World& world) {
    const maze::Solver* const solver = maze_of(world).solver;
    world.jobs.start(
        solving, [document = maze_of(world).document, solver](Progress& progress) -> Finish {
            const GridSize size = document.maze->size();
            const auto solved =
                maze::record_solve(*document.maze, *solver, document.ends.start.cells.front(),
                                   document.ends.goals.cells, step_budget_for(size), progress);
            return [attempt = Attempt{solver, way_of(solved.result, size)},
                    recording = solved.recording, maze = document.maze](World& later) {
                maze_of(later).attempt = attempt;
                if (!recording) return;
                const bool narrated = attempt.solver->uses_stack;
                play_run(later, Mode::Maze, recording,
                         narrated ? maze::solving_narrator(maze) : nullptr);
            };
        });
}

}  // namespace

void carve(World& world, Recipe recipe) {
    State& state = maze_of(world);
    recipe.size = {std::clamp(recipe.size.rows, 1, longest_side),
                   std::clamp(recipe.size.cols, 1, longest_side)};
    recipe.braid = std::clamp(recipe.braid, 0.0, 100.0);
    state.recipe = recipe;
    drop_work_on_document(world);
    if (recipe.generator_fits()) world.jobs.start(carving, carving_work(world, recipe));
}

void carve_welcome(World& world) {
    Progress unwatched;
    carving_work(world, {.size = world.upright ? GridSize{15, 11} : Recipe{}.size,
                         .rng = world.roll()})(unwatched)(world);
    if (world.preferences.reduced_motion) stop_run(world);
}

void set_braid(World& world, int percent) {
    State& state = maze_of(world);
    if (state.document.blocks) refuse("Braid opens thin walls, and this maze is made of blocks.");
    state.recipe.braid = std::clamp(percent, 0, 100);
    if (world.jobs.running(carving)) return carve(world, state.recipe);
    MazeDocument before = state.document;
    before.recipe.braid = state.recipe.braid;
    work_on_maze(world, braiding, [before, gesture = world.gesture](Progress& progress) -> Finish {
        MazeDocument document = before;
        braid_document(document, progress);
        return [document, gesture](World& later) { change_document(later, document, gesture); };
    });
}

void solve(World& world, const maze::Solver& solver) {
    maze_of(world).solver = &solver;
    with_ends(world, start_solver);
    if (solver.uses_stack && world.view == View::Log && !world.presenter) world.view = View::Stack;
}

void with_ends(World& world, const Finish& then) {
    const MazeDocument& document = maze_of(world).document;
    if (document.draft) refuse("Carve the shape first.");
    if (world.jobs.running(carving)) refuse("The maze is still being carved.");
    stop_run(world);
    if (document.ends.placed()) return then(world);
    work_on_maze(world, solving, [document, then](Progress& progress) -> Finish {
        MazeDocument completed = document;
        completed.ends = completed_ends(document, progress);
        return [completed, then](World& later) {
            change_document(later, completed, std::nullopt);
            then(later);
        };
    });
}

void present(World& world, MazeDocument document, Gesture gesture) {
    State& state = maze_of(world);
    const bool same_drag = std::exchange(state.listed_in, gesture) == gesture && gesture;
    std::erase_if(state.recent, [&](const RecentMaze& old) {
        const bool same_maze = !old.document.edited &&
                               old.document.file_name == document.file_name &&
                               old.document.recipe == document.recipe;
        return same_maze || (same_drag && old.document.number == state.documents_made);
    });
    if (state.document.edited || state.document.draft) put_work_by(world, Mode::Maze);
    document.number = ++state.documents_made;
    if (state.tool == Tool::Walk) state.tool = Tool::Ends;
    state.grasp = Grasp::Nothing;
    change_document(world, std::move(document), gesture);
}

bool is_carving(const World& world) {
    const Stage& stage = world.stage(Mode::Maze);
    return stage.playback && !stage.at_end() && !maze_of(world).attempt;
}

}  // namespace skerry::game::maze_mode
