#pragma once

#include <optional>

#include "core/progress.hpp"
#include "core/random.hpp"
#include "maze/maze.hpp"
#include "maze/route.hpp"

namespace skerry::maze {

std::size_t count_dead_ends(const Maze& maze);

struct Distances {
    static constexpr int unreachable = -1;

    Grid<int> moves;  // the fewest moves to each cell
    Cell farthest;
    int greatest = 0;
};

/// Refuses a cell that is solid or outside.
Distances distances_from(const Maze& maze, Cell from, Progress& progress);

/// Its two ends are the suggested start and goal, in reading order. In a maze without loops no
/// path is longer. With loops it is the shortest way between two cells that are far apart: the
/// farthest from the first cell, and the farthest from that. Of separate parts, the one with the
/// longest such path counts. There is none only if every cell is solid.
std::optional<Route> longest_path(const Maze& maze, Progress& progress);

/// Adds loops by opening a wall at each dead end with a chance of `percent`. With the same maze and
/// number, a higher percentage only opens more walls.
void braid(Maze& maze, double percent, RngNumber rng, Progress& progress);

}  // namespace skerry::maze
