#pragma once

#include <doctest/doctest.h>

#include <algorithm>
#include <string_view>

#include "maze/catalog.hpp"

namespace skerry::maze::checks {

inline constexpr std::size_t ample_steps = 10'000'000;

inline Maze carved(GridSize size, std::string_view generator, RngNumber rng) {
    Progress progress;
    return generate(size, generator_named(generator), rng, progress);
}

/// A maze of blocks in which `#` is solid.
inline Maze drawn(const std::vector<std::string_view>& rows) {
    const GridSize size{static_cast<int>(rows.size()), static_cast<int>(rows[0].size())};
    return Maze::from_blocks(size, [&](int row, std::span<std::uint8_t> ground) {
        for (int col = 0; col < size.cols; ++col) ground[col] = rows[row][col] == '#' ? 0 : 1;
    });
}

inline int between(Random& random, int least, int most) {
    return least + static_cast<int>(random.below(most - least + 1));
}

inline Cell any_cell(GridSize size, Random& random) {
    return {between(random, 0, size.rows - 1), between(random, 0, size.cols - 1)};
}

/// Never empty, and often in several parts.
inline Mask random_mask(Random& random) {
    Mask mask({between(random, 1, 14), between(random, 1, 14)});
    const std::uint32_t percent_inside = 40 + random.below(60);
    for (std::uint8_t& inside : mask.values()) inside = random.below(100) < percent_inside ? 1 : 0;
    mask[any_cell(mask.size(), random)] = 1;
    return mask;
}

inline Maze open_ground(const Mask& mask) {
    return Maze::from_blocks(mask.size(), [&](int row, std::span<std::uint8_t> ground) {
        std::ranges::copy(mask.row(row), ground.begin());
    });
}

/// The plainest search there is, to check the quick ones against. -1 is out of reach.
inline Grid<int> plain_distances(const Maze& maze, Cell from) {
    Grid<int> moves(maze.size(), -1);
    moves[from] = 0;
    std::vector<Cell> queue{from};
    for (std::size_t index = 0; index < queue.size(); ++index) {
        const Cell cell = queue[index];
        for (const Side side : all_sides) {
            if (!maze.is_open(cell, side) || moves[neighbour(cell, side)] >= 0) continue;
            moves[neighbour(cell, side)] = moves[cell] + 1;
            queue.push_back(neighbour(cell, side));
        }
    }
    return moves;
}

/// Whether the route keeps to passages, passes no cell twice, and ends where it says.
inline bool is_simple_route(const Maze& maze, const Route& route) {
    Grid<int> passes(maze.size());
    Cell cell = route.start;
    passes[cell] = 1;
    for (const Side move : route.moves) {
        if (!maze.is_open(cell, move)) return false;
        cell = neighbour(cell, move);
        if (++passes[cell] > 1) return false;
    }
    return cell == route.end;
}

}  // namespace skerry::maze::checks
