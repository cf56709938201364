#include "maze/generators/parts.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "maze/cell_stack.hpp"

namespace skerry::maze {
namespace {

constexpr CellBits uncounted = 0x80;

/// A flood fill that takes a whole stretch of a row at a time.
Part count_part(Maze& maze, CellIndex first, CellStack<>& waiting, MazeRandom& random,
                Pacer& pacer) {
    const std::span<CellBits> bits = maze.bits();
    const std::size_t stride = maze.grid().stride();
    Part part{.first = static_cast<ShortCellIndex>(first)};
    for (waiting.push(first); !waiting.empty();) {
        CellIndex left = waiting.pop();
        if (bits[left] != uncounted) continue;
        while (bits[left - 1] == uncounted) --left;
        CellIndex cell = left;
        for (; bits[cell] == uncounted; ++cell) {
            bits[cell] = 0;
            for (const CellIndex next : {cell - stride, cell + stride}) {
                if (bits[next] != uncounted) continue;
                if (cell == left || bits[next - 1] != uncounted) waiting.push(next);
            }
        }
        // The start moves here with a chance in proportion, so each cell is as likely as any other.
        const std::size_t length = cell - left;
        part.cell_count += static_cast<std::uint32_t>(length);
        const std::size_t pick = random.below(part.cell_count);
        if (pick < length) part.start = static_cast<ShortCellIndex>(left + pick);
        pacer.idle();
    }
    return part;
}

}  // namespace

Part whole_grid(const SquareGrid& grid, MazeRandom& random) {
    const GridSize size = grid.size();
    const Cell start{static_cast<int>(random.below(size.rows)),
                     static_cast<int>(random.below(size.cols))};
    return {static_cast<ShortCellIndex>(grid.first()),
            static_cast<ShortCellIndex>(grid.index(start)),
            static_cast<std::uint32_t>(size.cell_count())};
}

std::vector<Part> cut_to_mask(Maze& blank, const Mask& mask, MazeRandom& random,
                              Progress& progress) {
    const SquareGrid& grid = blank.grid();
    const std::span<CellBits> bits = blank.bits();
    for (int row = 0; row < mask.size().rows; ++row) {
        std::ranges::transform(mask.row(row), &bits[grid.index({row, 0})], [](std::uint8_t inside) {
            return inside != 0 ? uncounted : solid_bit;
        });
    }
    std::vector<Part> parts;
    CellStack<> waiting;
    Pacer pacer(progress);
    for (CellIndex cell = grid.first(); cell < grid.end(); ++cell) {
        if (bits[cell] == uncounted)
            parts.push_back(count_part(blank, cell, waiting, random, pacer));
    }
    if (parts.empty()) refuse("the shape is empty: it has no cell to carve a maze in");
    return parts;
}

}  // namespace skerry::maze
