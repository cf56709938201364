#include "modes/maze/update.hpp"

#include <utility>
#include "modes/maze/document.hpp"
#include "modes/maze/draw.hpp"
#include "modes/maze/keeping.hpp"
#include "modes/maze/opening.hpp"
#include "modes/maze/pointer.hpp"
#include "modes/maze/runs.hpp"
#include "modes/maze/saving.hpp"
#include "modes/maze/state.hpp"
#include "modes/maze/survey.hpp"
#include "modes/maze/walk.hpp"
#include "modes/maze/words.hpp"
#include "shared/effects.hpp"

namespace skerry::game::maze_mode {
namespace {

void start(World& world) {
    const State& state = maze_of(world);
    if (state.document.draft) return carry_out(world, Carve{state.recipe});
    carry_out(world, Solve{state.solver});
}

void clear(World& world) {
    State& state = maze_of(world);
    MazeDocument document = state.document;
    if (document.draft) {
        document.draft = std::make_shared<const maze::Mask>(document.draft->size());
    } else {
        document.ends = {};
        document.suggested = state.shows_solution = state.marks_dead_ends = false;
        state.tool = Tool::Ends;
    }
    change_document(world, std::move(document), std::nullopt);
    world.stage().camera = {};
    world.say("Cleared. Undo brings it back.");
}

void travel(World& world, Action action) {
    History<MazeDocument>& history = maze_of(world).history;
    MazeDocument document = maze_of(world).document;
    const bool moved = action == Action::Undo ? history.undo(document) : history.redo(document);
    if (moved) show_document(world, std::move(document));
}

void act(World& world, Action action) {
    State& state = maze_of(world);
    switch (action) {
        case Action::Enter:
            if (state.document.maze) return;
            carve_welcome(world);
            return bring_back_work(world, Mode::Maze);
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
    if (action == Action::Undo) return maze_of(world).history.can_undo();
    return action != Action::Redo || maze_of(world).history.can_redo();
}

Finish lend_to_show(World& world) {
    return [state = maze_of(world), stage = world.stage(Mode::Maze)](World& later) {
        maze_of(later) = state;
        later.stage(Mode::Maze) = stage;
        if (state.document.maze) update_survey(later);
    };
}

bool drop_question(World& world) {
    return !std::exchange(maze_of(world).question, {}).readings.empty();
}

void run_ended(World& world) {
    const auto& attempt = maze_of(world).attempt;
    if (attempt && attempt->way.map) start_sparkle(world, attempt->way.goal);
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

    .arrow = walk_towards,
    .save = saving_work,
    .formats = maze_formats,
    .escape = drop_question,
    .open_file = open_maze_file,
    .lend = lend_to_show,
    .work = maze_work,
    .read_work = read_maze_work,
};

}  // namespace skerry::game::maze_mode
