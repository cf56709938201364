#include "modes/maze/walls.hpp"

#include "core/error.hpp"
#include "modes/maze/document.hpp"
#include "shared/strokes.hpp"

namespace skerry::game::maze_mode {
namespace {

bool can_change(const maze::Maze& maze, Wall wall) {
    const auto is_ground = [&](Cell cell) { return maze.contains(cell) && !maze.is_solid(cell); };
    return is_ground(wall.cell) && is_ground(neighbour(wall.cell, wall.side));
}

/// Edits are made on a copy, which in a large maze outlasts a frame. Those that come meanwhile wait
/// their turn.
void make_waiting_edits(World& world, Gesture gesture) {
    if (maze_of(world).waiting_edits.empty() || world.jobs.running(editing)) return;
    work_on_maze(
        world, editing,
        [before = maze_of(world).document, edits = std::exchange(maze_of(world).waiting_edits, {}),
         gesture](Progress& /*progress*/) -> Finish {
            MazeDocument document = before;
            maze::Maze edited = *document.maze;
            for (const Edit& edit : edits) edit(edited);
            document.unbraided = document.maze =
                std::make_shared<const maze::Maze>(std::move(edited));
            document.recipe.braid = 0;  // its loops are part of the maze now
            document.edited = true;
            document.original.reset();  // it no longer shows the walls
            if (document.suggested) document.ends = {};
            return [document, gesture](World& later) {
                std::vector<Edit> next = std::move(maze_of(later).waiting_edits);
                change_document(later, document, gesture);
                maze_of(later).waiting_edits = std::move(next);
                make_waiting_edits(later, gesture);
            };
        });
}

void edit_maze(World& world, Edit edit) {
    maze_of(world).waiting_edits.push_back(std::move(edit));
    make_waiting_edits(world, world.gesture);
}

void set_walls(World& world, std::vector<Wall> walls, bool open) {
    const maze::Maze& now = *maze_of(world).document.maze;
    std::erase_if(walls, [&](Wall wall) {
        return !can_change(now, wall) || now.is_open(wall.cell, wall.side) == open;
    });
    if (walls.empty()) return;
    edit_maze(world, [=](maze::Maze& edited) {
        for (const Wall wall : walls) edited.set_open(wall.cell, wall.side, open);
    });
}

/// The ends stay open, so that a maze always has ground to stand on.
void set_blocks(World& world, std::vector<Cell> cells, bool open) {
    const MazeDocument& document = maze_of(world).document;
    if (!open && !document.ends.placed()) refuse("Place the start and the goal first.");
    std::erase_if(cells, [&](Cell cell) {
        return document.maze->is_solid(cell) != open || cell == document.ends.start_cell() ||
               std::ranges::count(document.ends.goals.cells, cell) > 0;
    });
    if (cells.empty()) return;
    edit_maze(world, [=](maze::Maze& edited) {
        for (const Cell cell : cells) {
            edited.set_solid(cell, !open);
            for (const Side side : all_sides) edited.set_open(cell, side, open);
        }
    });
}

/// Corner (r, c) is at the top left of cell (r, c).
Cell corner_near(BoardPoint point) {
    return BoardPoint{point.row + 0.5F, point.col + 0.5F}.cell();
}

std::vector<Wall> walls_of_drag(const BoardPointer& touch, GridSize size, bool opening) {
    const std::vector<Cell> path =
        opening ? cells_between(touch.previous.cell(), touch.point.cell(), size)
                : cells_between(corner_near(touch.previous), corner_near(touch.point),
                                {size.rows + 1, size.cols + 1});
    std::vector<Wall> walls;
    for (std::size_t index = 1; index < path.size(); ++index) {
        const auto [first, second] = std::minmax(path[index - 1], path[index]);
        const bool level = first.row == second.row;
        walls.push_back(opening ? Wall{second, level ? Side::West : Side::North}
                                : Wall{first, level ? Side::North : Side::West});
    }
    return walls;
}

/// The keyboard cursor is always in the very middle of a cell, and names the wall by its keys.
std::optional<Wall> pressed_wall(const World& world, const BoardPointer& touch) {
    const maze::Maze& maze = *maze_of(world).document.maze;
    if (!world.stage().cursor) return wall_near(maze, touch.point);
    const Side side = touch.secondary ? Side::South : Side::East;
    const Wall wall{touch.point.cell(), touch.shift ? opposite(side) : side};
    return can_change(maze, wall) ? std::optional(wall) : std::nullopt;
}

}  // namespace

std::optional<Wall> wall_near(const maze::Maze& maze, BoardPoint point) {
    const Cell cell = point.cell();
    const float down = point.row - static_cast<float>(cell.row);
    const float across = point.col - static_cast<float>(cell.col);
    const std::array distances{down, across, 1 - across, 1 - down};
    const auto distance_to = [&](Side side) { return distances[static_cast<std::size_t>(side)]; };
    std::optional<Wall> nearest;
    for (const Side side : all_sides) {
        if (!can_change(maze, {cell, side})) continue;
        if (!nearest || distance_to(side) < distance_to(nearest->side)) nearest = {cell, side};
    }
    return nearest;
}

void touch_walls(World& world, const BoardPointer& touch) {
    State& state = maze_of(world);
    const maze::Maze& maze = *state.document.maze;
    const Cell cell = touch.point.cell();
    if (touch.phase == BoardPointer::Phase::Press && state.document.blocks) {
        state.grasp = maze.is_solid(cell) ? Grasp::Opening : Grasp::Closing;
        return set_blocks(world, {cell}, state.grasp == Grasp::Opening);
    }
    if (touch.phase == BoardPointer::Phase::Press) {
        const auto wall = pressed_wall(world, touch);
        if (!wall) return world.say("Only a wall between two cells of the maze can change.");
        state.grasp = maze.is_open(wall->cell, wall->side) ? Grasp::Closing : Grasp::Opening;
        return set_walls(world, {*wall}, state.grasp == Grasp::Opening);
    }
    if (state.grasp == Grasp::Nothing) return;
    const bool opening = state.grasp == Grasp::Opening;
    if (state.document.blocks) {
        return set_blocks(world, cells_between(touch.previous.cell(), cell, maze.size()), opening);
    }
    set_walls(world, walls_of_drag(touch, maze.size(), opening), opening);
}

}  // namespace skerry::game::maze_mode
