#pragma once

#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>

namespace skerry {

/// Counted from 0 at the top left. Cells compare by row, then column.
struct Cell {
    int row = 0;
    int col = 0;

    friend constexpr auto operator<=>(Cell, Cell) = default;
};

/// Listed so that a cell's neighbours come out sorted by row, then column.
enum class Side : std::uint8_t { North, West, East, South };

inline constexpr std::array all_sides{Side::North, Side::West, Side::East, Side::South};

constexpr Side opposite(Side side) {
    return static_cast<Side>(3 - static_cast<int>(side));
}

constexpr Cell neighbour(Cell cell, Side side) {
    constexpr std::array<Cell, 4> offsets{{{-1, 0}, {0, -1}, {0, 1}, {1, 0}}};
    const Cell offset = offsets[static_cast<std::size_t>(side)];
    return {cell.row + offset.row, cell.col + offset.col};
}

struct GridSize {
    int rows = 0;
    int cols = 0;

    /// With 32-bit memory too many cells count as SIZE_MAX, which is past every limit.
    constexpr std::size_t cell_count() const {
        const std::uint64_t count = static_cast<std::uint64_t>(rows) * cols;
        return count > SIZE_MAX ? SIZE_MAX : static_cast<std::size_t>(count);
    }
    constexpr Cell centre() const { return {rows / 2, cols / 2}; }
    constexpr bool contains(Cell cell) const {
        return cell.row >= 0 && cell.row < rows && cell.col >= 0 && cell.col < cols;
    }

    friend constexpr bool operator==(GridSize, GridSize) = default;
};

/// Visits every cell in reading order.
template <class Visit>
constexpr void for_each_cell(GridSize size, Visit&& visit) {
    for (int row = 0; row < size.rows; ++row) {
        for (int col = 0; col < size.cols; ++col) visit(Cell{row, col});
    }
}

}  // namespace skerry
