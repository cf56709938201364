#pragma once

#include "modes/maze/state.hpp"

namespace skerry::game::maze_mode {

struct Wall {
    Cell cell;
    Side side;
};

/// The wall nearest to `point` of those that can be opened and closed.
std::optional<Wall> wall_near(const maze::Maze& maze, BoardPoint point);

/// A press flips a wall. A drag goes on the same way: it tunnels through the cells that it crosses,
/// or builds along the lines between them.
void touch_walls(World& world, const BoardPointer& touch);

}  // namespace skerry::game::maze_mode
