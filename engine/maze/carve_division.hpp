#pragma once

#include <algorithm>

#include "maze/site.hpp"

namespace skerry::maze {

template <class Site>
void open_all_inner_walls(Site& site) {
    const auto [rows, cols] = site.layout.size();
    for (int row = 0; row < rows; ++row) {
        Sides sides{side_bits};
        if (row == 0) sides = sides.without(Side::North);
        if (row == rows - 1) sides = sides.without(Side::South);
        const Spot first = site.layout.spot({row, 0});
        std::fill_n(&site[first], cols, static_cast<CellBits>(sides.bits));
        site[first] ^= bit_of(Side::West);
        site[first + cols - 1] ^= bit_of(Side::East);
    }
}

/// A room with no wall inside it yet.
struct Chamber {
    Spot corner;  // the top left
    std::size_t rows;
    std::size_t cols;

    /// A corridor has no room for a wall and a door.
    bool is_divisible() const { return std::min(rows, cols) > 1; }
};

template <class Site>
void carve_division(Site& site) {
    open_all_inner_walls(site);
    const std::size_t stride = site.layout.stride();
    const GridSize size = site.layout.size();
    // Each division shortens a side, which bounds how many chambers can be waiting.
    Bulk<Chamber> waiting(size.rows + size.cols);
    std::size_t count = 0;
    const auto push = [&](Chamber chamber) {
        waiting[count] = chamber;
        count += static_cast<std::size_t>(chamber.is_divisible());
    };

    push({site.layout.first(), static_cast<std::size_t>(size.rows),
          static_cast<std::size_t>(size.cols)});
    while (count > 0) {
        const auto [corner, rows, cols] = waiting[--count];
        // The wall crosses the longer way; in a square, a coin decides.
        const bool level = rows + static_cast<std::size_t>(site.dice.coin()) > cols;
        const std::size_t length = std::min(rows, cols);
        const std::size_t depth = std::max(rows, cols);
        const std::size_t along = choose<std::size_t>(level, 1, stride);
        const std::size_t across = stride + 1 - along;
        const auto side = static_cast<Side>(static_cast<int>(Side::East) + static_cast<int>(level));

        const std::size_t near = 1 + site.dice.below(depth - 1);
        const std::size_t door = site.dice.below(length);
        const Spot wall = corner + (near - 1) * across;
        for (std::size_t i = 0; i + 1 < length; ++i) {
            const std::size_t place = i + static_cast<std::size_t>(i >= door);
            site.flip_if(true, wall + place * along, side);
            site.observer.step(StepKind::Wall, wall + place * along, side);
        }
        site.pacer.tick(static_cast<std::ptrdiff_t>(length - 1));

        const std::size_t far = depth - near;
        push({wall + across, choose(level, far, rows), choose(level, cols, far)});
        push({corner, choose(level, near, rows), choose(level, cols, near)});
    }
}

}  // namespace skerry::maze
