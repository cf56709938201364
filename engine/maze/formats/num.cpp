#include <algorithm>
#include <array>
#include <charconv>

#include "core/error.hpp"
#include "core/text.hpp"
#include "maze/formats/readers.hpp"

namespace skerry::maze {
namespace {

struct NumCell {
    int x = 0;
    int y = 0;  // counts up from the bottom
    CellBits walls = 0;
};

/// Nothing unless the line is six whole numbers.
std::optional<std::array<int, 6>> six_numbers(std::string_view line) {
    const auto is_gap = [](char c) { return c == ' ' || c == '\t' || c == ',' || c == ';'; };
    std::array<int, 6> numbers{};
    const char* at = line.data();
    const char* const end = at + line.size();
    for (int& number : numbers) {
        const auto [stop, error] = std::from_chars(std::find_if_not(at, end, is_gap), end, number);
        if (error != std::errc{}) return std::nullopt;
        at = stop;
    }
    if (!std::all_of(at, end, is_gap)) return std::nullopt;
    return numbers;
}

NumCell num_cell(std::string_view line) {
    const auto numbers = six_numbers(line);
    if (!numbers) refuse("expected six whole numbers, x y N E S W, not {}", in_quotes(line));
    NumCell cell{(*numbers)[0], (*numbers)[1]};
    if (std::min(cell.x, cell.y) < 0 || std::max(cell.x, cell.y) >= max_extent) {
        refuse("x and y must be from 0 to {}", with_commas(max_extent - 1));
    }
    std::size_t column = 2;
    for (const Side side : {Side::North, Side::East, Side::South, Side::West}) {
        const int wall = (*numbers)[column++];
        if (wall != 0 && wall != 1) refuse("a wall must be 0 or 1, not {}", wall);
        if (wall == 1) cell.walls |= bit_of(side);
    }
    return cell;
}

}  // namespace

std::optional<int> first_num_line(const Lines& lines) {
    for (int line = 0; line < lines.heading_limit(); ++line) {
        if (six_numbers(lines[line])) return line;
    }
    return std::nullopt;
}

std::optional<MazeFile> read_num(const Lines& lines) {
    const auto first = first_num_line(lines);
    if (!first) return std::nullopt;
    std::vector<NumCell> cells;
    GridSize size;
    int line = *first;
    try {
        for (; line < lines.count(); ++line) {
            if (trimmed(lines[line]).empty()) continue;
            const NumCell cell = cells.emplace_back(num_cell(lines[line]));
            size = {std::max(size.rows, cell.y + 1), std::max(size.cols, cell.x + 1)};
        }
    } catch (const InputError& error) {
        refuse("{}: {}", lines.name(line), error.what());
    }
    lines.check_drawable(size);

    constexpr CellBits described = 0x80;
    Grid<CellBits> walls(size);
    for (const NumCell cell : cells) {
        CellBits& entry = walls[{size.rows - 1 - cell.y, cell.x}];
        if (entry != 0 && entry != (cell.walls | described)) {
            refuse("x {} y {} is given twice, with different walls", cell.x, cell.y);
        }
        entry = cell.walls | described;
    }
    MazeFile file{.format = Format::Num, .maze = Maze(size)};
    for_each_cell(size, [&](Cell cell) {
        if (walls[cell] == 0) {
            refuse("there is no line for x {} y {} of this {} maze", cell.col,
                   size.rows - 1 - cell.row, to_string(size));
        }
        for (const Side side : {Side::East, Side::South}) {
            const Cell beyond = neighbour(cell, side);
            if (!size.contains(beyond)) continue;
            file.maze.set_open(
                cell, side,
                !Sides{walls[cell]}.has(side) && !Sides{walls[beyond]}.has(opposite(side)));
        }
    });
    file.start = bottom_left_cell(file.maze);
    file.goals = centre_cells(file.maze);
    return file;
}

}  // namespace skerry::maze
