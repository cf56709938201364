#include "maze/maze.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/text.hpp"

namespace skerry::maze {

void check_size(GridSize size, double bytes_per_cell) {
    if (std::min(size.rows, size.cols) < 1 || std::max(size.rows, size.cols) > max_extent) {
        refuse("a maze has from 1 to {} rows and columns, not {}", with_commas(max_extent),
               to_string(size));
    }
    if (size.cell_count() > max_cells) {
        refuse("a maze has at most {} cells, and {} is {}", with_commas(max_cells), to_string(size),
               with_commas(std::int64_t{size.rows} * size.cols));
    }
    const double bytes = static_cast<double>(SquareGrid(size).index_count()) * bytes_per_cell;
    check_memory(static_cast<std::uint64_t>(bytes), "this work on a " + to_string(size) + " maze");
}

Maze::Maze(GridSize size) {
    check_size(size);
    grid_ = SquareGrid(size);
    bits_.resize(grid_.index_count());
    std::fill_n(bits_.data(), grid_.first(), solid_bit);
    for (CellIndex row = grid_.first(); row < grid_.end(); row += grid_.stride()) {
        std::fill_n(&bits_[row], size.cols, CellBits{});
        bits_[row + size.cols] = solid_bit;
    }
    std::fill_n(&bits_[grid_.end()], grid_.stride(), solid_bit);
}

Maze Maze::from_blocks(GridSize size, const RowReader& read_row) {
    Maze maze(size);
    // Three rows of ground at a time, with a solid cell at either end.
    std::vector<std::uint8_t> above(size.cols + 2);
    std::vector<std::uint8_t> level = above;
    std::vector<std::uint8_t> below = above;
    read_row(0, std::span(level).subspan(1, size.cols));
    for (int row = 0; row < size.rows; ++row) {
        std::ranges::fill(below, 0);
        if (row + 1 < size.rows) read_row(row + 1, std::span(below).subspan(1, size.cols));
        CellBits* cells = &maze.bits_[maze.grid_.index({row, 0})];
        for (int col = 0; col < size.cols; ++col) {
            const int sides = (above[col + 1] != 0 ? bit_of(Side::North) : 0) |
                              (level[col] != 0 ? bit_of(Side::West) : 0) |
                              (level[col + 2] != 0 ? bit_of(Side::East) : 0) |
                              (below[col + 1] != 0 ? bit_of(Side::South) : 0);
            cells[col] = level[col + 1] != 0 ? static_cast<CellBits>(sides) : solid_bit;
        }
        above.swap(level);
        level.swap(below);
    }
    return maze;
}

void Maze::set_solid(Cell cell, bool solid) {
    for (const Side side : all_sides) set_open(cell, side, false);
    bits_[grid_.index(cell)] = solid ? solid_bit : CellBits{};
}

void check_walkable(const Maze& maze, Cell cell, std::string_view what) {
    if (!maze.contains(cell)) {
        refuse("{} {} is outside the {} maze; rows and columns count from 0", what, to_string(cell),
               to_string(maze.size()));
    }
    if (maze.is_solid(cell)) refuse("{} {} is in a wall", what, to_string(cell));
}

}  // namespace skerry::maze
