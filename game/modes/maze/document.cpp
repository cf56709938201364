#include "modes/maze/document.hpp"

#include "modes/maze/survey.hpp"

namespace skerry::game::maze_mode {

std::size_t MazeDocument::bytes_held() const {
    const auto cells_in = [](const auto& grid) { return grid ? grid->size().cell_count() : 0; };
    return cells_in(maze) + (unbraided != maze ? cells_in(unbraided) : 0) + cells_in(draft) +
           cells_in(recipe.mask) + sizeof(Cell) * ends.goals.cells.size();
}

void drop_work_on_plan(World& world) {
    for (const Lane lane : {carving, braiding, editing, solving}) world.jobs.drop(lane);
    world.maze.waiting_edits.clear();
}

void work_on_maze(World& world, Lane lane, Work work) {
    constexpr std::size_t most_cells_at_once = 40'000;
    if (world.maze.plan.maze->size().cell_count() > most_cells_at_once) {
        return world.jobs.start(lane, std::move(work));
    }
    Progress unwatched;
    work(unwatched)(world);
}

void change_plan(World& world, MazeDocument plan, Gesture gesture) {
    State& state = world.maze;
    // A show carves all day, and nobody undoes its scenes.
    if (state.plan.maze && !world.show.running) {
        state.history.remember(state.plan, gesture);
        state.history.trim(most_undo_bytes,
                           [](const MazeDocument& old) { return old.bytes_held(); });
    }
    show_plan(world, std::move(plan));
}

void show_plan(World& world, MazeDocument plan) {
    State& state = world.maze;
    if (plan.maze != state.plan.maze) forget_survey(world);
    state.plan = std::move(plan);
    state.recipe = state.plan.recipe;
    state.walk.reset();
    drop_work_on_plan(world);
    stop_run(world);
    update_survey(world);
}

void stop_run(World& world) {
    world.jobs.drop(solving);
    world.maze.attempt.reset();
    world.stage(Mode::Maze).change_board(world.maze.plan.size_on_stage());
}

Ends completed_ends(const MazeDocument& plan, Progress& progress) {
    if (plan.ends.placed()) return plan.ends;
    Ends ends = (plan.suggested ? suggested_ends : usual_ends)(*plan.maze, progress);
    if (!plan.ends.start.cells.empty()) ends.start = plan.ends.start;
    if (!plan.ends.goals.cells.empty()) ends.goals = plan.ends.goals;
    return ends;
}

std::string name_of(const MazeDocument& plan) {
    return plan.file_name.empty() ? std::string(plan.recipe.generator->title) : plan.file_name;
}

}  // namespace skerry::game::maze_mode
