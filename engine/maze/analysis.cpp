#include "maze/analysis.hpp"

#include <algorithm>

#include "maze/dice.hpp"
#include "maze/solve_flooding.hpp"

namespace skerry::maze {
namespace {

bool has_one_exit(CellBits cell) {
    const auto exits = static_cast<std::uint8_t>(cell & side_bits);
    return both(exits != 0, static_cast<std::uint8_t>(exits & (exits - 1)) == 0);
}

/// A breadth-first search with no goal ends on the cell farthest from its start.
struct FarthestFinder : Unwatched {
    Spot farthest = 0;

    void step(StepKind /*kind*/, Spot spot) { farthest = spot; }
    void step(StepKind /*kind*/, Spot spot, Side /*back*/) { farthest = spot; }
};

struct DistanceKeeper : Unwatched {
    const Layout& layout;
    Distances& distances;

    void step(StepKind /*kind*/, Spot spot) { keep(layout.cell(spot), 0); }
    void step(StepKind /*kind*/, Spot spot, Side back) {
        const Cell cell = layout.cell(spot);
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
    DistanceKeeper keeper{{}, maze.layout(), distances};
    Search search(maze, {}, keeper, progress);
    solve_breadth_first(search, maze.layout().spot(from));
    return distances;
}

[[gnu::flatten]] std::optional<Route> longest_path(const Maze& maze, Progress& progress) {
    check_size(maze.size(), 3.5);
    progress.begin(2 * maze.size().cell_count());
    const Layout& layout = maze.layout();
    FarthestFinder finder;
    Search outward(maze, {}, finder, progress);
    Search back(maze, {}, finder, progress);
    ArrivalQueue queue(layout);
    std::optional<Route> longest;
    for (Spot spot = layout.first(); spot < layout.end(); ++spot) {
        if (outward.is_seen(spot) || (maze.bits()[spot] & solid_bit) != 0) continue;
        solve_breadth_first(outward, spot, queue);
        const Spot one_end = finder.farthest;
        solve_breadth_first(back, one_end, queue);
        Route route = back.route(one_end, finder.farthest);
        if (!longest || route.length() > longest->length()) longest = std::move(route);
    }
    if (longest && longest->end < longest->start) return reversed(std::move(*longest));
    return longest;
}

void braid(Maze& maze, double percent, RngNumber rng, Progress& progress) {
    const Layout& layout = maze.layout();
    const std::span<const CellBits> bits = maze.bits();
    const auto is_ground = [&](Spot spot) { return (bits[spot] & solid_bit) == 0; };
    progress.begin(layout.end());
    Pacer pacer(progress);
    Dice dice(rng);
    // Each dead end draws the same numbers at every percentage, and no wall opens until all have.
    constexpr std::size_t scale = 1'000'000;
    Pile openings;
    for (Spot spot = layout.first(); spot < layout.end(); ++spot) {
        pacer.tick();
        if (!has_one_exit(bits[spot])) continue;
        const Sides walls{layout.sides_where(spot, is_ground).bits & ~unsigned{bits[spot]}};
        const bool chosen = static_cast<double>(dice.below(100 * scale)) < percent * scale;
        openings.push_if(both(chosen, walls.any()), Arrival::at(spot, dice.one_of(walls)).packed);
    }
    while (!openings.empty()) {
        const Arrival opening{static_cast<ShortSpot>(openings.pop())};
        maze.set_open(layout.cell(opening.spot()), opening.back());
    }
}

}  // namespace skerry::maze
