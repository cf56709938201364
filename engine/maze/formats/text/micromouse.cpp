// The formats of micromouse contests that list the walls of each cell: num and maz.

#include <algorithm>
#include <array>
#include <charconv>
#include <set>

#include "core/error.hpp"
#include "core/text.hpp"
#include "maze/formats/ends.hpp"
#include "maze/formats/text/readers.hpp"

namespace skerry::maze {
namespace {

constexpr std::array clockwise{Side::North, Side::East, Side::South, Side::West};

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
    for (const Side side : clockwise) {
        const int wall = (*numbers)[column++];
        if (wall != 0 && wall != 1) refuse("a wall must be 0 or 1, not {}", wall);
        if (wall == 1) cell.walls |= bit_of(side);
    }
    return cell;
}

/// Two neighbours are parted if either of them has the wall.
MazeFile with_walls(Format format, const Grid<CellBits>& walls) {
    MazeFile file{
        .format = format, .maze = Maze(walls.size()), .reading = "the walls of each cell"};
    for_each_cell(walls.size(), [&](Cell cell) {
        for (const Side side : {Side::East, Side::South}) {
            const Cell beyond = neighbour(cell, side);
            if (!walls.contains(beyond)) continue;
            file.maze.set_open(
                cell, side,
                !Sides{walls[cell]}.has(side) && !Sides{walls[beyond]}.has(opposite(side)));
        }
    });
    choose_ends(file, {}, Custom::Micromouse);
    return file;
}

}  // namespace

std::optional<int> first_num_line(const Lines& lines) {
    std::optional<int> first;
    std::set<std::pair<int, int>> places;
    int listed = 0;
    for (int line = 0; line < lines.heading_limit(); ++line) {
        const auto numbers = six_numbers(lines[line]);
        if (!numbers) continue;
        first = first.value_or(line);
        places.emplace((*numbers)[0], (*numbers)[1]);
        ++listed;
    }
    // The rows of a grid that is six cells wide often start alike, and a list's lines never do.
    const bool is_grid = listed > 2 && 4 * std::ssize(places) <= 3 * listed;
    return !first || is_grid || 2 * listed < lines.heading_limit() - *first ? std::nullopt : first;
}

std::optional<MazeFile> read_num(const Lines& lines, Progress& progress) {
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
            progress.advance(0);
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
    for_each_cell(size, [&](Cell cell) {
        if (walls[cell] != 0) return;
        refuse("there is no line for x {} y {} of this {} maze", cell.col, size.rows - 1 - cell.row,
               to_string(size));
    });
    return with_walls(Format::Num, walls);
}

bool is_maz(std::string_view bytes) {
    if (bytes.size() != 16 * 16 && bytes.size() != 32 * 32) return false;
    const auto is_walls = [](unsigned char byte) { return byte < 16; };
    // Some programs keep flags in the upper bits. The first cell has walls to its south and west.
    const auto plain = std::ranges::count_if(bytes, is_walls);
    return 4 * plain >= 3 * std::ssize(bytes) && (bytes[0] & 12) == 12;
}

std::optional<MazeFile> read_maz(std::string_view bytes) {
    if (!is_maz(bytes)) return std::nullopt;
    const int side = bytes.size() == 16 * 16 ? 16 : 32;
    Grid<CellBits> walls({side, side});
    for_each_cell(walls.size(), [&](Cell cell) {
        const char byte = bytes[cell.col * side + side - 1 - cell.row];
        for (std::size_t bit = 0; bit < clockwise.size(); ++bit) {
            if ((byte >> bit & 1) != 0) walls[cell] |= bit_of(clockwise[bit]);
        }
    });
    return with_walls(Format::Maz, walls);
}

}  // namespace skerry::maze
