#pragma once

#include <functional>
#include <span>

#include "core/grid.hpp"
#include "maze/grids/square_grid.hpp"
#include "maze/memory.hpp"

namespace skerry::maze {

/// The most rows or columns, and the most cells: enough for 31,622×31,622.
inline constexpr int max_extent = 10'000'000;
inline constexpr std::uint64_t max_cells = 1'000'000'000;

/// Refuses a size that is empty, past the limits, or too large for this machine's memory.
void check_size(GridSize size, double bytes_per_cell = 1);

/// A shape to carve a maze in. Cells that hold 0 are outside it.
using Mask = Grid<std::uint8_t>;

/// A grid of cells with a wall or a passage between each two neighbours. A cell can also be solid:
/// outside a mask, or a wall in a maze drawn with blocks. No passage leads into a solid cell or off
/// the grid.
class Maze {
public:
    Maze() = default;
    /// With every wall standing. Like all the ways to make a maze, it calls check_size first.
    explicit Maze(GridSize size);

    /// Sets each entry of `ground` to 0 for a solid cell, or to anything else for an open one.
    using RowReader = std::function<void(int row, std::span<std::uint8_t> ground)>;
    /// A maze of blocks, read from the top row down: all open neighbours are joined.
    static Maze from_blocks(GridSize size, const RowReader& read_row);

    GridSize size() const { return grid_.size(); }
    bool contains(Cell cell) const { return size().contains(cell); }

    bool is_solid(Cell cell) const { return (bits_[grid_.index(cell)] & solid_bit) != 0; }
    Sides exits(Cell cell) const { return Sides::open_in(bits_[grid_.index(cell)]); }
    bool is_open(Cell cell, Side side) const { return exits(cell).has(side); }

    /// Changes the wall for both its cells. The outer wall and those of solid cells stay shut.
    void set_open(Cell cell, Side side, bool open = true) {
        const CellIndex index = grid_.index(cell);
        CellBits& here = bits_[index];
        CellBits& there = bits_[grid_.beside(index, side)];
        if (((here | there) & solid_bit) != 0 || is_open(cell, side) == open) return;
        here ^= bit_of(side);
        there ^= bit_of(opposite(side));
    }
    /// Either way, the cell is left with all four walls.
    void set_solid(Cell cell, bool solid = true);

    /// For reading a whole row quickly: test each byte against bit_of(side) and solid_bit.
    std::span<const CellBits> row(int row) const {
        return bits().subspan(grid_.index({row, 0}), size().cols);
    }

    // The bytes as the algorithms see them, border included.
    const SquareGrid& grid() const { return grid_; }
    std::span<const CellBits> bits() const { return bits_; }
    std::span<CellBits> bits() { return bits_; }

    friend bool operator==(const Maze&, const Maze&) = default;

private:
    SquareGrid grid_;
    Bulk<CellBits> bits_;
};

/// Refuses a cell that is solid or outside the maze, calling it `what` ("the start").
void check_walkable(const Maze& maze, Cell cell, std::string_view what);

}  // namespace skerry::maze
