#include <algorithm>
#include <array>
#include <cctype>

#include "core/error.hpp"
#include "core/text.hpp"
#include "island/keys.hpp"
#include "maze/formats/readers.hpp"

namespace skerry::maze {
namespace {

constexpr std::string_view wall_characters = "%#@";  // the first that a grid holds is its wall

bool has_walls(std::string_view line) {
    return std::ranges::any_of(wall_characters,
                               [&](char wall) { return line.find(wall) != line.npos; });
}

/// Whether two different letters stand together, and not just as marks: a title or a comment.
bool has_word(std::string_view line) {
    const auto is_letter = [](unsigned char c) {
        return static_cast<unsigned>((c | 32) - 'a') < 26;
    };
    const auto is_mark = [](char c) {
        return std::string_view("abegops").find(static_cast<char>(c | 32)) != std::string::npos;
    };
    return std::ranges::adjacent_find(line, [&](char a, char b) {
               return is_letter(a) && is_letter(b) && a != b && !(is_mark(a) && is_mark(b));
           }) != line.end();
}

bool is_caption(std::string_view line) {
    const auto wall_count = std::ranges::count_if(
        line, [](char c) { return wall_characters.find(c) != std::string::npos; });
    const auto is_wordy = [](unsigned char c) {
        return std::isalnum(c) != 0 || c == Lines::foreign;
    };
    // A row of the maze may have START written in it, but is still mostly wall.
    if (wall_count > 0) return has_word(line) && std::ranges::count_if(line, is_wordy) > wall_count;
    const auto is_size_or_foreign = [](unsigned char c) {
        return std::isdigit(c) != 0 || c == Lines::foreign;
    };
    return has_word(line) || std::ranges::any_of(line, is_size_or_foreign);
}

/// The lines that draw the maze, without any title above them or note below.
class BlockGrid {
public:
    explicit BlockGrid(const Lines& lines) : lines_(lines), end_(lines.count()) {
        const auto is_outside = [&](int line) {
            return lines[line].empty() || is_caption(lines[line]);
        };
        while (first_ < end_ && is_outside(first_)) ++first_;
        while (first_ < end_ && is_outside(end_ - 1)) --end_;
    }

    int first_line() const { return first_; }
    int rows() const { return end_ - first_; }
    std::string_view row(int row) const { return lines_[first_ + row]; }

    /// The first of `characters` that the grid holds, or 0.
    char first_held(std::string_view characters) const {
        for (const char wanted : characters) {
            for (int at = 0; at < rows(); ++at) {
                if (row(at).find(wanted) != std::string::npos) return wanted;
            }
        }
        return 0;
    }

    std::vector<Cell> cells_of(char mark) const {
        std::vector<Cell> cells;
        for (int at = 0; at < rows(); ++at) {
            const std::string_view text = row(at);
            for (auto col = text.find(mark); col != text.npos; col = text.find(mark, col + 1)) {
                cells.push_back({at, static_cast<int>(col)});
            }
        }
        return cells;
    }

    GridSize checked_size() const {
        std::size_t widest = 0;
        for (int at = 0; at < rows(); ++at) {
            const std::string_view text = row(at);
            if (text.find('\t') != text.npos) {
                refuse("{}: a tab has no set width; use spaces", lines_.name(first_ + at));
            }
            if (!has_walls(text) && has_word(text)) {
                refuse("{}: {} is words, in the middle of what should be a maze",
                       lines_.name(first_ + at), in_quotes(text));
            }
            widest = std::max(widest, text.size());
        }
        const GridSize size{rows(), static_cast<int>(widest)};
        lines_.check_drawable(size);
        return size;
    }

private:
    const Lines& lines_;
    int first_ = 0;
    int end_;
};

/// The marks that go with a kind of wall, likeliest first.
struct BlockMarks {
    std::string_view starts;
    std::string_view goals;
};

BlockMarks marks_for(char wall, const BlockGrid& grid) {
    if (wall == '%') return {"Pp", "."};
    if (wall == '@') return {};
    const char start = grid.first_held("SAsa");
    return {"SAsa", start == 'S' || start == 's' ? "EeGg" : "BbEeGg"};
}

bool has_wide_water(const BlockGrid& grid) {
    for (int row = 1; row < grid.rows(); ++row) {
        const std::string_view above = grid.row(row - 1);
        const std::string_view below = grid.row(row);
        for (std::size_t col = 0; col + 1 < std::min(above.size(), below.size()); ++col) {
            if (above.substr(col, 2) == ".." && below.substr(col, 2) == "..") return true;
        }
    }
    return false;
}

}  // namespace

std::optional<MazeFile> read_blocks(const Lines& lines) {
    const BlockGrid grid(lines);
    const char wall = grid.first_held(wall_characters);
    if (wall == 0) return std::nullopt;
    MazeFile file{.format = Format::Blocks, .blocks = true};
    file.title = lines.title_above(grid.first_line());
    file.maze = Maze::from_blocks(grid.checked_size(), [&](int row,
                                                           std::span<std::uint8_t> ground) {
        std::ranges::fill(ground, 1);
        std::ranges::transform(grid.row(row), ground.begin(), [wall](char c) { return c != wall; });
    });
    const BlockMarks marks = marks_for(wall, grid);
    const char start = grid.first_held(marks.starts);
    const char goal = grid.first_held(marks.goals);
    file.start =
        start != 0 ? marked_start(grid.cells_of(start), start) : first_open_cell(file.maze);
    file.goals = goal != 0 ? marked_cells(grid.cells_of(goal), goal) : last_open_cell(file.maze);
    return file;
}

bool blocks_rather_than_ocean(const Lines& lines) {
    for (int line = 0; line < lines.count(); ++line) {
        const std::size_t colon = lines[line].find(':');
        if (colon == std::string::npos) continue;
        const std::string_view name = trimmed(lines[line].substr(0, colon));
        if (island::find_key(name) != nullptr && !same_name(name, "title")) return false;
    }
    const BlockGrid grid(lines);
    const char wall = grid.first_held(wall_characters);
    if (wall == 0) return false;
    const bool has_water = grid.first_held(".") != 0;
    if (wall == '%' || grid.first_held("EeGgAaBb") != 0) return true;
    if (!has_water) return wall == '@' || grid.first_held(" ") != 0;
    constexpr int fewest_rows = 5;
    return grid.first_held("Ss") == 0 && grid.rows() >= fewest_rows && !has_wide_water(grid);
}

}  // namespace skerry::maze
