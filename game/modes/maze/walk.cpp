#include "modes/maze/walk.hpp"

#include "modes/maze/document.hpp"
#include "modes/maze/runs.hpp"
#include "shared/effects.hpp"

namespace skerry::game::maze_mode {
namespace {

/// Zooms in if the walker would be too small to steer, and keeps it in the middle.
void keep_in_view(Stage& stage, Cell cell) {
    constexpr float most_cells_in_view = 42;
    const auto rows = static_cast<float>(stage.board.rows);
    const auto cols = static_cast<float>(stage.board.cols);
    const BoardPoint middle = BoardPoint::middle_of(cell);
    const float zoom = std::max(stage.camera.zoom, std::max(rows, cols) / most_cells_in_view);
    stage.camera = panned({zoom}, stage.board, {middle.row - rows / 2, middle.col - cols / 2});
}

bool is_at_goal(const State& state, const Walk& walk) {
    return std::ranges::count(state.document.ends.goals.cells, walk.trail.back()) > 0;
}

void stand_at_start(World& world) {
    State& state = maze_of(world);
    Walk walk{state.document.ends.start.cells};
    walk.arrived = is_at_goal(state, walk);
    keep_in_view(world.stage(Mode::Maze), walk.trail.back());
    state.walk = std::move(walk);
}

/// False if a wall is in the way, or the walk is over.
bool take_step(World& world, Walk& walk, Side side) {
    if (walk.arrived || !maze_of(world).document.maze->is_open(walk.trail.back(), side))
        return false;
    const Cell next = neighbour(walk.trail.back(), side);
    walk.trail.erase(std::ranges::find(walk.trail, next), walk.trail.end());
    walk.trail.push_back(next);
    ++walk.moves;
    stop_run(world);
    walk.arrived = is_at_goal(maze_of(world), walk);
    if (walk.arrived) start_sparkle(world, next);
    return true;
}

}  // namespace

void begin_walk(World& world) {
    with_ends(world, stand_at_start);
}

bool walk_towards(World& world, Side side) {
    State& state = maze_of(world);
    const bool watches_run = world.stage().playback && !world.stage().at_end();
    if (state.tool != Tool::Walk || state.document.draft || watches_run) return false;
    if (!state.walk) begin_walk(world);
    if (state.walk && take_step(world, *state.walk, side)) {
        keep_in_view(world.stage(), state.walk->trail.back());
    }
    return true;
}

void lead_walker(World& world, Cell cell) {
    std::optional<Walk>& walk = maze_of(world).walk;
    if (!walk) begin_walk(world);
    if (!walk) return;
    const auto step_nearer = [&] {
        const Cell at = walk->trail.back();
        const Side down = cell.row < at.row ? Side::North : Side::South;
        const Side across = cell.col < at.col ? Side::West : Side::East;
        if (at.row == cell.row) return at != cell && take_step(world, *walk, across);
        return at.col == cell.col && take_step(world, *walk, down);
    };
    while (step_nearer()) {
    }
}

}  // namespace skerry::game::maze_mode
