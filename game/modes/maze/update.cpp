#include "modes/maze/update.hpp"

#include "modes/maze/document.hpp"
#include "modes/maze/draw.hpp"
#include "modes/maze/pointer.hpp"
#include "modes/maze/runs.hpp"
#include "modes/maze/saving.hpp"
#include "modes/maze/walk.hpp"
#include "modes/maze/words.hpp"
#include "shared/effects.hpp"

namespace skerry::game::maze_mode {
namespace {

void start(World& world) {
    const State& state = world.maze;
    if (state.plan.draft) return carry_out(world, Carve{state.recipe});
    carry_out(world, Solve{state.solver});
}

void clear(World& world) {
    State& state = world.maze;
    MazeDocument plan = state.plan;
    if (plan.draft) {
        plan.draft = std::make_shared<const maze::Mask>(plan.draft->size());
    } else {
        plan.ends = {};
        plan.suggested = state.shows_solution = state.marks_dead_ends = false;
        state.tool = Tool::Ends;
    }
    change_plan(world, std::move(plan), std::nullopt);
    world.stage().camera = {};
    world.say("Cleared. Undo (Ctrl+Z) brings it back.");
}

void travel(World& world, Action action) {
    History<MazeDocument>& history = world.maze.history;
    MazeDocument plan = world.maze.plan;
    const bool moved = action == Action::Undo ? history.undo(plan) : history.redo(plan);
    if (moved) show_plan(world, std::move(plan));
}

void act(World& world, Action action) {
    State& state = world.maze;
    switch (action) {
        case Action::Enter:
            state.speed_seen = world.preferences.speed;
            if (!state.plan.maze) carve_welcome(world);
            return;
        case Action::Start: return start(world);
        case Action::Reset: return state.walk ? begin_walk(world) : stop_run(world);
        case Action::Clear: return clear(world);
        case Action::Undo:
        case Action::Redo: return travel(world, action);
        case Action::Roll: {
            Recipe recipe = state.recipe;
            recipe.rng = world.roll();
            return carry_out(world, Carve{recipe});
        }
    }
}

bool can(const World& world, Action action) {
    if (action == Action::Undo) return world.maze.history.can_undo();
    return action != Action::Redo || world.maze.history.can_redo();
}

void run_ended(World& world) {
    const auto& attempt = world.maze.attempt;
    if (attempt && attempt->way.map) throw_confetti(world, attempt->way.goal);
}

}  // namespace

const ModeRules rules{
    .name = "Maze",
    .summary = "Carve a maze in eleven ways, solve it in six, walk it and print it",
    .act = act,
    .can = can,
    .touch = touch_board,
    .draw = draw_board,
    .title = board_title,
    .hint = board_hint,
    .run_ended = run_ended,
    .update = pace_run,
    .arrow = walk_towards,
    .save = saving_work,
    .formats = maze_formats,
};

}  // namespace skerry::game::maze_mode
