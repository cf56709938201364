#include "modes/maze/document.hpp"

#include "modes/maze/survey.hpp"

namespace skerry::game::maze_mode {

std::size_t MazeDocument::bytes_held() const {
    const auto cells_in = [](const auto& grid) { return grid ? grid->size().cell_count() : 0; };
    return cells_in(maze) + (unbraided != maze ? cells_in(unbraided) : 0) + cells_in(draft) +
           cells_in(recipe.mask) + (original ? 6 * cells_in(maze) : 0) +
           sizeof(Cell) * ends.goals.cells.size();
}

void drop_work_on_document(World& world) {
    for (const Lane lane : {carving, braiding, editing, solving}) world.jobs.drop(lane);
    maze_of(world).waiting_edits.clear();
}

void work_on_maze(World& world, Lane lane, Work work) {
    constexpr std::size_t most_cells_at_once = 40'000;
    if (maze_of(world).document.maze->size().cell_count() > most_cells_at_once) {
        return world.jobs.start(lane, std::move(work));
    }
    Progress unwatched;
    work(unwatched)(world);
}

void change_document(World& world, MazeDocument document, Gesture gesture) {
    State& state = maze_of(world);
    // A show carves all day, and nobody undoes its scenes.
    if (state.document.maze && !world.showing) {
        state.history.remember(state.document, gesture);
        state.history.trim(most_undo_bytes,
                           [](const MazeDocument& old) { return old.bytes_held(); });
    }
    show_document(world, std::move(document));
}

void show_document(World& world, MazeDocument document) {
    State& state = maze_of(world);
    if (document.maze != state.document.maze) forget_survey(world);
    state.document = std::move(document);
    state.recipe = state.document.recipe;
    state.walk.reset();
    drop_work_on_document(world);
    stop_run(world);
    update_survey(world);
}

void stop_run(World& world) {
    world.jobs.drop(solving);
    maze_of(world).attempt.reset();
    world.stage(Mode::Maze).change_board(maze_of(world).document.size_on_stage());
}

Ends completed_ends(const MazeDocument& document, Progress& progress) {
    if (document.ends.placed()) return document.ends;
    Ends ends = (document.suggested ? suggested_ends : usual_ends)(*document.maze, progress);
    if (!document.ends.start.cells.empty()) ends.start = document.ends.start;
    if (!document.ends.goals.cells.empty()) ends.goals = document.ends.goals;
    return ends;
}

std::string name_of(const MazeDocument& document) {
    return document.file_name.empty() ? std::string(document.recipe.generator->title)
                                      : document.file_name;
}

}  // namespace skerry::game::maze_mode
