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
    ShortSpot corner;  // the top left
    std::uint32_t rows;
    std::uint32_t cols;

    /// A corridor has no room for a wall and a door.
    bool is_divisible() const { return both(rows > 1, cols > 1); }
};

template <class Site>
void carve_division(Site& site) {
    open_all_inner_walls(site);
    const auto stride = static_cast<std::uint32_t>(site.layout.stride());
    const GridSize size = site.layout.size();
    // Each division shortens a side, which bounds how many chambers can be waiting.
    Bulk<Chamber> waiting(size.rows + size.cols);
    std::size_t count = 0;
    const auto push = [&](Chamber chamber) {
        waiting[count] = chamber;
        count += static_cast<std::size_t>(chamber.is_divisible());
    };

    push({stride, static_cast<std::uint32_t>(size.rows), static_cast<std::uint32_t>(size.cols)});
    for (std::uint64_t draw = site.dice.bits(); count > 0;) {
        const auto [corner, rows, cols] = waiting[--count];
        // The wall cuts the longer side; in a square, a coin decides.
        const bool level = rows + (draw & 1) > cols;
        const std::uint32_t length = choose(level, cols, rows);
        const std::uint32_t depth = rows + cols - length;
        const std::uint32_t along = choose(level, 1U, stride);
        const std::uint32_t across = stride + 1 - along;
        const auto side = static_cast<Side>(static_cast<int>(Side::East) + static_cast<int>(level));

        const std::uint32_t near = 1 + scaled(draw >> 32, depth - 1);
        const std::uint32_t door = scaled(draw, length);
        const ShortSpot wall = corner + (near - 1) * across;
        const std::uint32_t far = depth - near;
        push({wall + across, choose(level, far, rows), choose(level, cols, far)});
        push({corner, choose(level, near, rows), choose(level, cols, near)});
        draw = site.dice.bits();

        // The wall goes up last: while its loop runs, the processor can work out the next chamber.
        for (std::uint32_t i = 0; i + 1 < length; ++i) {
            const Spot spot = wall + (i + static_cast<std::uint32_t>(i >= door)) * along;
            site.flip_if(true, spot, side);
            site.observer.step(StepKind::Wall, spot, side);
        }
        site.pacer.tick(length - 1);
    }
}

}  // namespace skerry::maze
