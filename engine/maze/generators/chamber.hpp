#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "maze/generators/carver.hpp"

namespace skerry::maze {

/// A rectangle of cells with no wall inside it yet.
struct Chamber {
    CellIndex corner;  // the top left
    std::size_t rows;
    std::size_t cols;
};

struct WallWithDoor {
    CellIndex first;  // the wall runs along `side` of this cell and those after it
    Side side;
    std::size_t along;  // from one of those cells to the next
    std::size_t length;
    std::size_t door;
};

struct Division {
    WallWithDoor wall;
    Chamber near;
    Chamber far;
};

/// Cuts the longer side; in a square, a coin decides. One draw settles everything.
inline Division random_division(const Chamber& chamber, const SquareGrid& grid,
                                MazeRandom& random) {
    const auto [corner, rows, cols] = chamber;
    const auto stride = grid.stride();
    const std::uint64_t draw = random.bits();
    const bool level = rows + (draw & 1) > cols;
    const std::size_t length = std::min(rows, cols);
    const std::size_t depth = std::max(rows, cols);
    const std::size_t across = choose(level, stride, std::size_t{1});
    const std::size_t near = 1 + scaled(draw >> 32, depth - 1);
    const std::size_t far = depth - near;
    return {.wall = {.first = corner + (near - 1) * across,
                     .side = static_cast<Side>(static_cast<int>(Side::East) + int{level}),
                     .along = stride + 1 - across,
                     .length = length,
                     .door = scaled(draw, length)},
            .near = {corner, choose(level, near, rows), choose(level, cols, near)},
            .far = {corner + near * across, choose(level, far, rows), choose(level, cols, far)}};
}

template <class Carver>
void raise_wall(Carver& carver, const WallWithDoor& wall) {
    for (std::size_t i = 0; i + 1 < wall.length; ++i) {
        const CellIndex cell = wall.first + (i + std::size_t{i >= wall.door}) * wall.along;
        carver[cell] ^= bit_of(wall.side);
        carver[carver.grid.beside(cell, wall.side)] ^= bit_of(opposite(wall.side));
        carver.observer.step(StepKind::Wall, cell, wall.side);
    }
    carver.pacer.tick(wall.length - 1);
}

template <class Carver>
void open_all_inner_walls(Carver& carver) {
    const auto [rows, cols] = carver.grid.size();
    for (int row = 0; row < rows; ++row) {
        Sides sides{side_bits};
        if (row == 0) sides = sides.without(Side::North);
        if (row == rows - 1) sides = sides.without(Side::South);
        const CellIndex first = carver.grid.index({row, 0});
        std::fill_n(&carver[first], cols, static_cast<CellBits>(sides.bits));
        carver[first] ^= bit_of(Side::West);
        carver[first + cols - 1] ^= bit_of(Side::East);
    }
}

}  // namespace skerry::maze
