#include <algorithm>

#include "core/error.hpp"
#include "core/text.hpp"
#include "maze/formats/readers.hpp"

namespace skerry::maze {
namespace {

bool is_post(char c) {
    return c == '+' || c == 'o' || c == 'O';
}

/// Where posts stand on a line. Four characters to a cell is usual, but two or three are about.
struct PostSpacing {
    std::size_t indent = 0;
    std::size_t pitch = 0;
};

std::optional<PostSpacing> post_spacing(std::string_view line) {
    const std::size_t first = line.find_first_not_of(" \t");
    if (first == line.npos || !is_post(line[first])) return std::nullopt;
    const std::size_t second = line.find_first_not_of("- ", first + 1);
    if (second == line.npos || !is_post(line[second])) return std::nullopt;
    const std::size_t pitch = second - first;
    const bool only_walls = line.find_first_not_of("+oO- \t") == line.npos;
    if (pitch != 4 && !(pitch >= 2 && pitch <= 6 && only_walls)) return std::nullopt;
    return PostSpacing{first, pitch};
}

class PostsReader {
public:
    PostsReader(const Lines& lines, int first, PostSpacing spacing)
        : lines_(lines), spacing_(spacing) {
        find_rows(first);
    }

    MazeFile read() {
        const GridSize size{static_cast<int>(rows_.size()), cols_};
        lines_.check_drawable(size);
        MazeFile file{.format = Format::Posts, .maze = Maze(size)};
        for (int row = 0; row < size.rows; ++row) read_row(file.maze, row);
        file.blocks = has_solid_cells_ && !has_thin_walls_;
        file.start = starts_.empty() ? bottom_left_cell(file.maze) : marked_start(starts_, 'S');
        file.goals = goals_.empty() ? centre_cells(file.maze) : marked_cells(goals_, 'G');
        return file;
    }

private:
    static constexpr int no_line = -1;

    struct Row {
        int walls_above;
        int cells;  // no_line if it had only spaces, and an editor stripped them
    };

    std::string_view text_of(int line) const {
        if (line == no_line) return "";
        return lines_[line].substr(std::min(spacing_.indent, lines_[line].size()));
    }

    bool is_wall_line(int line) const {
        const std::string_view text = text_of(line);
        return text.size() > 1 && is_post(text[0]) && (text[1] == '-' || text[1] == ' ');
    }

    /// Pairs each line of walls with the cells below it. Words may follow the last.
    void find_rows(int first) {
        int last = lines_.count() - 1;
        for (; last > first && !is_wall_line(last); --last) {
            if (trimmed(lines_[last]).starts_with('|')) {
                refuse("{}: the maze has no bottom wall; it may be cut off", lines_.name(last));
            }
        }
        if (last == first) refuse("{}: there are no cells below this wall", lines_.name(first));
        for (int line = first; line <= last; ++line) {
            if (trimmed(lines_[line]).empty()) continue;
            if (is_wall_line(line)) {
                cols_ = std::max(cols_, cols_of(line));
                if (line < last) rows_.push_back({line, no_line});
            } else if (rows_.back().cells == no_line) {
                rows_.back().cells = line;
            } else {
                refuse("{}: expected a line of posts and walls, such as +---+", lines_.name(line));
            }
        }
        if (cols_of(last) < cols_) {
            refuse("{}: the bottom wall is short; the file may be cut off", lines_.name(last));
        }
    }

    int cols_of(int line) const {
        const std::string_view text = trimmed(text_of(line));
        for (std::size_t at = 0; at < text.size(); ++at) {
            if (text[at] == '+' && at % spacing_.pitch != 0) refuse_stray(line, at);
        }
        return static_cast<int>((text.size() - 1) / spacing_.pitch);
    }

    [[noreturn]] void refuse_stray(int line, std::size_t at) const {
        refuse("{}: the {} in column {} is out of line with the posts, which are {} apart",
               lines_.name(line), text_of(line)[at], spacing_.indent + at + 1, spacing_.pitch);
    }

    void read_row(Maze& maze, int row) {
        const std::string_view above = text_of(rows_[row].walls_above);
        const std::string_view cells = text_of(rows_[row].cells);
        const auto character = [](std::string_view line, std::size_t at) {
            return at < line.size() ? line[at] : ' ';
        };
        const std::size_t pitch = spacing_.pitch;
        if (const std::size_t at = cells.find('|', cols_ * pitch + 1); at != cells.npos) {
            refuse_stray(rows_[row].cells, at);
        }
        for (int col = 0; col < cols_; ++col) {
            const Cell cell{row, col};
            const std::size_t left = col * pitch;
            if (character(cells, left + pitch / 2) == '#') {
                maze.set_solid(cell);
                has_solid_cells_ = true;
                continue;
            }
            for (std::size_t at = left + 1; at < left + pitch; ++at) {
                const char mark = character(cells, at);
                if (mark == ' ') continue;
                if (mark == '|') refuse_stray(rows_[row].cells, at);
                if (mark == 'S' || mark == 's') starts_.push_back(cell);
                if (mark == 'G' || mark == 'g') goals_.push_back(cell);
            }
            set_side(maze, cell, Side::West, character(cells, left) != '|');
            set_side(maze, cell, Side::North, character(above, left + pitch / 2) != '-');
        }
    }

    void set_side(Maze& maze, Cell cell, Side side, bool open) {
        if (open) return maze.set_open(cell, side);
        if (has_thin_walls_) return;
        const Cell beyond = neighbour(cell, side);
        has_thin_walls_ = maze.contains(beyond) && !maze.is_solid(beyond);
    }

    const Lines& lines_;
    PostSpacing spacing_;
    std::vector<Row> rows_;
    int cols_ = 0;
    std::vector<Cell> starts_;
    std::vector<Cell> goals_;
    bool has_solid_cells_ = false;
    bool has_thin_walls_ = false;
};

}  // namespace

std::optional<int> first_posts_line(const Lines& lines) {
    for (int line = 0; line < lines.heading_limit(); ++line) {
        if (post_spacing(lines[line])) return line;
    }
    return std::nullopt;
}

std::optional<MazeFile> read_posts(const Lines& lines) {
    const auto first = first_posts_line(lines);
    const auto spacing = first ? post_spacing(lines[*first]) : std::nullopt;
    if (!first || !spacing) return std::nullopt;
    if (*first > 0 && trimmed(lines[*first - 1]).starts_with('|')) {
        refuse("{}: the maze has no top wall of posts, such as +---+", lines.name(*first - 1));
    }
    MazeFile file = PostsReader(lines, *first, *spacing).read();
    file.title = lines.title_above(*first);
    return file;
}

}  // namespace skerry::maze
