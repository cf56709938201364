#include "maze/analysis.hpp"

#include <algorithm>

#include "maze/cell_stack.hpp"
#include "maze/maze_random.hpp"
#include "maze/solvers/breadth_first.hpp"

namespace skerry::maze {
namespace {

bool has_one_exit(CellBits cell) {
    const auto exits = static_cast<std::uint8_t>(cell & side_bits);
    return both(exits != 0, static_cast<std::uint8_t>(exits & (exits - 1)) == 0);
}

/// A breadth-first search with no goal ends on the cell farthest from its start.
struct FarthestFinder : Unwatched {
    CellIndex farthest = 0;

    void step(StepKind /*kind*/, CellIndex cell) { farthest = cell; }
    void step(StepKind /*kind*/, CellIndex cell, Side /*back*/) { farthest = cell; }
};

struct DistanceKeeper : Unwatched {
    const SquareGrid& grid;
    Distances& distances;

    void step(StepKind /*kind*/, CellIndex index) { keep(grid.cell(index), 0); }
    void step(StepKind /*kind*/, CellIndex index, Side back) {
        const Cell cell = grid.cell(index);
        keep(cell, distances.moves[neighbour(cell, back)] + 1);
    }
    void keep(Cell cell, int moves) {
        distances.farthest = cell;
        distances.greatest = distances.moves[cell] = moves;
    }
};

Route reversed(Route route) {
    std::swap(route.start, route.end);
    std::ranges::reverse(route.moves);
    for (Side& move : route.moves) move = opposite(move);
    return route;
}

}  // namespace

std::size_t count_dead_ends(const Maze& maze) {
    std::uint32_t count = 0;
    for (const CellBits cell : maze.bits()) count += static_cast<std::uint32_t>(has_one_exit(cell));
    return count;
}

[[gnu::flatten]] Distances distances_from(const Maze& maze, Cell from, Progress& progress) {
    check_walkable(maze, from, "the cell");
    check_size(maze.size(), 2 + sizeof(int));
    progress.begin(maze.size().cell_count());
    Distances distances{Grid<int>(maze.size(), Distances::unreachable)};
    DistanceKeeper keeper{{}, maze.grid(), distances};
    Search search(maze, {}, keeper, progress);
    solve_breadth_first(search, maze.grid().index(from));
    return distances;
}

[[gnu::flatten]] std::optional<Route> longest_path(const Maze& maze, Progress& progress) {
    check_size(maze.size(), 3.5);
    progress.begin(2 * maze.size().cell_count());
    const SquareGrid& grid = maze.grid();
    FarthestFinder finder;
    Search outward(maze, {}, finder, progress);
    Search back(maze, {}, finder, progress);
    CellQueue queue(grid);
    std::optional<Route> longest;
    for (CellIndex cell = grid.first(); cell < grid.end(); ++cell) {
        if (outward.is_seen(cell) || (maze.bits()[cell] & solid_bit) != 0) continue;
        explore_in_order(outward, cell, queue);
        const CellIndex one_end = finder.farthest;
        explore_in_order(back, one_end, queue);
        Route route = back.route(one_end, finder.farthest);
        if (!longest || route.length() > longest->length()) longest = std::move(route);
    }
    if (longest && longest->end < longest->start) return reversed(std::move(*longest));
    return longest;
}

void braid(Maze& maze, double percent, RngNumber rng, Progress& progress) {
    const SquareGrid& grid = maze.grid();
    const std::span<const CellBits> bits = maze.bits();
    const auto is_ground = [&](CellIndex cell) { return (bits[cell] & solid_bit) == 0; };
    progress.begin(grid.end());
    Pacer pacer(progress);
    MazeRandom random(rng);
    // Each dead end draws the same numbers at every percentage, and no wall opens until all have.
    constexpr std::size_t scale = 1'000'000;
    CellStack<CellSide> openings;
    for (CellIndex cell = grid.first(); cell < grid.end(); ++cell) {
        pacer.tick();
        if (!has_one_exit(bits[cell])) continue;
        const Sides walls{grid.sides_where(cell, is_ground).bits & ~unsigned{bits[cell]}};
        const bool chosen = static_cast<double>(random.below(100 * scale)) < percent * scale;
        openings.push_if(both(chosen, walls.any()), CellSide::of(cell, random.one_of(walls)));
    }
    while (!openings.empty()) {
        const CellSide opening = openings.pop();
        maze.set_open(grid.cell(opening.cell()), opening.side());
    }
}

}  // namespace skerry::maze
