#include "maze/formats/readers.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/text.hpp"

namespace skerry::maze {
namespace {

bool is_ascii(std::string_view line) {
    unsigned char all_bits = 0;
    for (const unsigned char byte : line) all_bits |= byte;
    return all_bits < 0x80;
}

std::string one_byte_a_character(std::string_view line) {
    std::string narrow;
    for (std::size_t at = 0; at < line.size();) {
        const std::string_view character = character_at(line, at);
        at += character.size();
        narrow += character.size() == 1   ? character[0]
                  : character == "\u00A0" ? ' '
                  : character == "█"      ? '#'
                                          : Lines::foreign;
    }
    return narrow;
}

template <class Cells>
Cell open_cell_among(const Maze& maze, Cells first, Cells end) {
    const auto found = std::find_if(first, end, [](CellBits bits) { return bits != solid_bit; });
    if (found == end) refuse("every cell of this maze is wall");
    return maze.grid().cell(&*found - maze.bits().data());
}

}  // namespace

Lines::Lines(std::string_view bytes) : lines_(text_lines(bytes)), byte_count_(bytes.size()) {
    while (!lines_.empty() && lines_.back().empty()) lines_.pop_back();
    const auto first = std::ranges::find_if_not(lines_, &std::string_view::empty);
    dropped_ = first - lines_.begin();
    lines_.erase(lines_.begin(), first);
    heading_.assign(lines_.begin(), lines_.begin() + heading_limit());
    for (std::string_view& line : lines_) {
        if (!is_ascii(line)) line = narrowed_.emplace_back(one_byte_a_character(line));
    }
}

std::string Lines::name(int index) const {
    return fmt::format("line {}", dropped_ + index + 1);
}

std::string Lines::title_above(int index) const {
    constexpr std::size_t longest = 200;
    for (const std::string_view line :
         std::span(heading_).first(std::min(index, heading_limit()))) {
        const std::size_t words = line.find_first_not_of("#/;% \t");
        if (words == line.npos || line.size() > longest) continue;
        return parse_title(line.substr(words), "the title");
    }
    return "";
}

void Lines::check_drawable(GridSize size) const {
    check_size(size);
    if (size.cell_count() > 1'000'000 + 16 * byte_count_) {
        refuse("this would be a {} maze, but the file draws almost none of it", to_string(size));
    }
}

ChosenCells first_open_cell(const Maze& maze) {
    return {{open_cell_among(maze, maze.bits().begin(), maze.bits().end())}, "the first open cell"};
}

ChosenCells last_open_cell(const Maze& maze) {
    return {{open_cell_among(maze, maze.bits().rbegin(), maze.bits().rend())},
            "the last open cell"};
}

ChosenCells bottom_left_cell(const Maze& maze) {
    const Cell corner{maze.size().rows - 1, 0};
    return maze.is_solid(corner) ? first_open_cell(maze)
                                 : ChosenCells{{corner}, "the bottom left cell"};
}

ChosenCells centre_cells(const Maze& maze) {
    const auto [rows, cols] = maze.size();
    ChosenCells centre{.reason = "the centre"};
    for (int row = (rows - 1) / 2; row <= rows / 2; ++row) {
        for (int col = (cols - 1) / 2; col <= cols / 2; ++col) {
            if (!maze.is_solid({row, col})) centre.cells.push_back({row, col});
        }
    }
    return centre.cells.empty() ? last_open_cell(maze) : centre;
}

ChosenCells marked_cells(std::vector<Cell> cells, char mark) {
    return {std::move(cells), fmt::format("marked {}", mark), true};
}

ChosenCells marked_start(std::vector<Cell> cells, char mark) {
    if (cells.size() > 1) {
        refuse("a maze has one start, but both {} and {} are marked {}", to_string(cells[0]),
               to_string(cells[1]), mark);
    }
    return marked_cells(std::move(cells), mark);
}

}  // namespace skerry::maze
