#include "modes/maze/runs.hpp"

#include "core/error.hpp"
#include "maze/analysis.hpp"
#include "maze/maze_narrator.hpp"
#include "modes/maze/document.hpp"
#include "modes/maze/survey.hpp"

namespace skerry::game::maze_mode {
namespace {

// Past these, cells are too small to follow, and a recording takes more than 50 MB.
constexpr std::size_t most_replayed_cells = 250'000;
constexpr std::size_t most_replayed_steps = 2'000'000;
constexpr double auto_run_seconds = 12;

std::size_t step_budget_for(GridSize size) {
    return size.cell_count() <= most_replayed_cells ? most_replayed_steps : 0;
}

/// Gives the plan new walls: those of `unbraided`, less the ones that its recipe opens.
void braid_plan(MazeDocument& plan, Progress& progress) {
    plan.maze = plan.unbraided;
    if (plan.suggested) plan.ends = {};
    if (plan.recipe.braid == 0) return;
    maze::Maze braided = *plan.unbraided;
    maze::braid(braided, plan.recipe.braid, plan.recipe.rng, progress);
    plan.maze = std::make_shared<const maze::Maze>(std::move(braided));
}

Work carving_work(const World& world, const Recipe& recipe) {
    const MazeDocument blank{.suggested = world.maze.plan.suggested, .recipe = recipe};
    return [blank, gesture = world.gesture](Progress& progress) -> Finish {
        MazeDocument plan = blank;
        auto carved = record_carving(plan.recipe, step_budget_for(plan.recipe.size), progress);
        plan.unbraided = std::make_shared<const maze::Maze>(std::move(carved.result));
        braid_plan(plan, progress);
        return [plan, recording = carved.recording, gesture](World& later) {
            present(later, plan, gesture);
            if (!recording) return later.say("That is too long to replay, so here it is finished.");
            const bool narrated = plan.recipe.generator->uses_stack;
            later.stage(Mode::Maze)
                .play(recording, narrated ? maze::carving_narrator(plan.maze) : nullptr);
        };
    };
}

void start_solver(World& world) {
    const maze::Solver* const solver = world.maze.solver;
    world.jobs.start(solving, [plan = world.maze.plan, solver](Progress& progress) -> Finish {
        const GridSize size = plan.maze->size();
        const auto solved =
            maze::record_solve(*plan.maze, *solver, plan.ends.start.cells.front(),
                               plan.ends.goals.cells, step_budget_for(size), progress);
        return [attempt = Attempt{solver, way_of(solved.result, size)},
                recording = solved.recording, maze = plan.maze](World& later) {
            later.maze.attempt = attempt;
            if (!recording) return;
            const bool narrated = attempt.solver->uses_stack;
            later.stage(Mode::Maze)
                .play(recording, narrated ? maze::solving_narrator(maze) : nullptr);
        };
    });
}

}  // namespace

void carve(World& world, Recipe recipe) {
    State& state = world.maze;
    recipe.size = {std::clamp(recipe.size.rows, 1, longest_side),
                   std::clamp(recipe.size.cols, 1, longest_side)};
    recipe.braid = std::clamp(recipe.braid, 0.0, 100.0);
    state.recipe = recipe;
    drop_work_on_plan(world);
    if (recipe.generator_fits()) world.jobs.start(carving, carving_work(world, recipe));
}

void carve_welcome(World& world) {
    Progress unwatched;
    carving_work(world, {.rng = world.roll()})(unwatched)(world);
    if (world.preferences.reduced_motion) stop_run(world);
    // Whoever has slowed down wants to follow every step.
    world.maze.auto_speed = world.preferences.speed >= Preferences{}.speed;
}

void set_braid(World& world, int percent) {
    State& state = world.maze;
    if (state.plan.blocks) refuse("Braid opens thin walls, and this maze is made of blocks.");
    state.recipe.braid = std::clamp(percent, 0, 100);
    if (world.jobs.running(carving)) return carve(world, state.recipe);
    MazeDocument before = state.plan;
    before.recipe.braid = state.recipe.braid;
    work_on_maze(world, braiding, [before, gesture = world.gesture](Progress& progress) -> Finish {
        MazeDocument plan = before;
        braid_plan(plan, progress);
        return [plan, gesture](World& later) { change_plan(later, plan, gesture); };
    });
}

void solve(World& world, const maze::Solver& solver) {
    world.maze.solver = &solver;
    with_ends(world, start_solver);
    if (solver.uses_stack && world.view == View::Log && !world.presenter) world.view = View::Stack;
}

void with_ends(World& world, const Finish& then) {
    const MazeDocument& plan = world.maze.plan;
    if (plan.draft) refuse("Carve the shape first (Space).");
    if (world.jobs.running(carving)) refuse("The maze is still being carved.");
    stop_run(world);
    if (plan.ends.placed()) return then(world);
    work_on_maze(world, solving, [plan, then](Progress& progress) -> Finish {
        MazeDocument completed = plan;
        completed.ends = completed_ends(plan, progress);
        return [completed, then](World& later) {
            change_plan(later, completed, std::nullopt);
            then(later);
        };
    });
}

void present(World& world, MazeDocument plan, Gesture gesture) {
    State& state = world.maze;
    const bool same_drag = std::exchange(state.shelved_in, gesture) == gesture && gesture;
    std::erase_if(state.shelf, [&](const Shelved& old) {
        const bool same_maze = !old.plan.edited && old.plan.file_name == plan.file_name &&
                               old.plan.recipe == plan.recipe;
        return same_maze || (same_drag && old.plan.number == state.plans_made);
    });
    plan.number = ++state.plans_made;
    if (state.tool == Tool::Walk) state.tool = Tool::Ends;
    state.grasp = Grasp::Nothing;
    change_plan(world, std::move(plan), gesture);
}

void pace_run(World& world) {
    State& state = world.maze;
    const int speed = world.preferences.speed;
    if (std::exchange(state.speed_seen, speed) != speed) state.auto_speed = false;
    auto& playback = world.stage().playback;
    if (!playback) return;
    playback->rush.reset();
    if (!state.auto_speed || world.show.running) return;
    playback->hurry(playback->replay.recording().size(), auto_run_seconds, speed);
}

bool is_carving(const World& world) {
    const Stage& stage = world.stage(Mode::Maze);
    return stage.playback && !stage.at_end() && !world.maze.attempt;
}

}  // namespace skerry::game::maze_mode
