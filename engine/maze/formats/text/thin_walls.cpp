// The rooms, walls and marks on a lattice of thin walls.

#include "core/text.hpp"
#include "maze/formats/ends.hpp"
#include "maze/formats/text/readers.hpp"
#include "maze/formats/text/wall_lattice.hpp"

namespace skerry::maze {
namespace {

/// Opens one side of each cell in a row where `walls` has 0. It has no branches, as a wall is as
/// hard to predict as a coin, and relies on the solid border round the maze.
void open_walls(Maze& maze, int row, Side side, std::span<std::uint8_t> walls) {
    CellBits* const here = &maze.bits()[maze.grid().index({row, 0})];
    CellBits* const there = here + maze.grid().step(side);
    for (std::size_t col = 0; col < walls.size(); ++col)
        walls[col] |= (here[col] | there[col]) & solid_bit;
    const auto open = [walls](CellBits* cells, CellBits bit) {
        for (std::size_t col = 0; col < walls.size(); ++col)
            cells[col] |= walls[col] == 0 ? bit : CellBits{};
    };
    open(here, bit_of(side));
    open(there, bit_of(opposite(side)));
}

bool has_thin_walls(const Maze& maze) {
    bool found = false;
    for_each_cell(maze.size(), [&](Cell cell) {
        for (const Side side : {Side::East, Side::South}) {
            const Cell beyond = neighbour(cell, side);
            found |= maze.contains(beyond) && !maze.is_solid(cell) && !maze.is_solid(beyond) &&
                     !maze.is_open(cell, side);
        }
    });
    return found;
}

class ThinWallReader {
public:
    ThinWallReader(const WallLattice& lattice, Progress& progress)
        : lattice_(lattice), progress_(progress), is_inside_(lattice.cols.end) {
        for (int col = lattice.cols.first; col < lattice.cols.end; ++col)
            is_inside_[col] = (col - lattice.cols.first) % lattice.width != 0;
    }

    MazeFile read() {
        MazeFile file{.format = lattice_.format,
                      .maze = Maze(lattice_.size),
                      .title = lattice_.file->title_above(lattice_.top)};
        for (int row = 0; row < lattice_.size.rows; ++row) read_rooms(file.maze, row);
        choose_wall_marks();
        const std::vector<Gap> gaps = read_walls(file.maze);
        file.blocks = has_solid_cells_ && !has_thin_walls(file.maze);

        for (const Mark mark : marks_) check_walkable(file.maze, mark.cell, "the mark at");
        use_marks(file, marks_);
        const bool posts = lattice_.format == Format::Posts;
        if (!posts &&
            std::ssize(gaps) > std::max(2, (lattice_.size.rows + lattice_.size.cols) / 2)) {
            refuse("these lines make no outer wall, so they may be the passages and not the walls");
        }
        choose_ends(file, gaps, posts ? Custom::Micromouse : Custom::FirstAndLast);
        file.reading = fmt::format("rooms between {}", posts ? "posts and walls"
                                                       : lattice_.format == Format::BoxLines
                                                           ? "box lines"
                                                           : "underscores and bars");
        return file;
    }

private:
    /// Finds the marks and the solid cells.
    void read_rooms(Maze& maze, int row) {
        const int lines =
            lattice_.format == Format::Underscores ? lattice_.height : lattice_.height - 1;
        // Box lines that leave no line for the rooms have their marks on the walls.
        for (int line = row * lattice_.height + 1;
             line <= row * lattice_.height + std::max(1, lines); ++line) {
            const std::string_view text = lattice_.lines[line];
            if (const auto stray = text.find('|', lattice_.cols.end); stray != text.npos) {
                lattice_.refuse_stray(line, static_cast<int>(stray));
            }
            if (has_empty_rooms(text)) continue;
            for (int col = 0, left = lattice_.cols.first; col < lattice_.size.cols;
                 ++col, left += lattice_.width) {
                const std::string_view inside = part_of(text, {left + 1, left + lattice_.width});
                for (const char& symbol : inside) {
                    if (symbol == ' ' || symbol == '_' || (lines == 0 && is_box(symbol))) continue;
                    if (symbol == '|' || is_box(symbol) ||
                        (is_mark(symbol) && (lines == 0 || hides_walls()))) {
                        refuse_symbol(line, static_cast<int>(&symbol - text.data()));
                    }
                    read_symbol(maze, {row, col}, symbol, inside);
                }
            }
        }
        progress_.advance(0);
    }

    /// A quick test that passes most lines.
    bool has_empty_rooms(std::string_view text) const {
        std::uint8_t written = 0;
        const std::size_t length = std::min(text.size(), is_inside_.size());
        for (std::size_t col = 0; col < length; ++col)
            written |= static_cast<std::uint8_t>(is_inside_[col] & (text[col] != ' ') &
                                                 (text[col] != '_'));
        return written == 0;
    }

    /// Whether a room's one character is also the wall below it.
    bool hides_walls() const {
        return lattice_.format == Format::Underscores && lattice_.width == 2 &&
               lattice_.height == 1;
    }

    [[noreturn]] void refuse_symbol(int line, int col) const {
        if (lattice_.at(line, col) == '|' || is_box(lattice_.at(line, col)))
            lattice_.refuse_stray(line, col);
        refuse(
            "{}: the {} in column {} may hide a wall; take it out, and give the ends with --from "
            "and --to",
            lattice_.line_name(line), lattice_.file->alphabet().spelling_of(lattice_.at(line, col)),
            col + 1);
    }

    void read_symbol(Maze& maze, Cell room, char symbol, std::string_view inside) {
        const bool fills =
            std::ssize(inside) > 1 && inside.find_first_not_of(symbol) == inside.npos;
        if (symbol == '#' ||
            (fills && (is_among(symbol, "X%@") || static_cast<unsigned char>(symbol) >= 0x80))) {
            maze.set_solid(room);
            has_solid_cells_ = true;
            return;
        }
        if (is_mark(symbol)) marks_.push_back({symbol, room});
        is_in_rooms_[symbol] = true;
    }

    /// Any mark between two corners is a wall, but for the ends, arrows and a drawn route.
    void choose_wall_marks() {
        for (int byte = 0; byte < 256; ++byte) {
            const auto symbol = static_cast<char>(byte);
            const bool is_route = is_in_rooms_[symbol] && !is_among(symbol, "-_!");
            is_wall_[symbol] = !is_route && !is_mark(symbol) && !is_among(symbol, " <>^vV");
        }
    }

    /// From the first column of corners to the last, so that it can be read with no bounds check.
    const char* whole_line(std::string_view text) {
        if (std::ssize(text) < lattice_.cols.end)
            text = padded_.assign(text).append(lattice_.cols.end, ' ');
        return text.data() + lattice_.cols.first;
    }

    /// For each column of rooms, whether the wall above row `row` stands.
    void find_level_walls(int row, std::span<std::uint8_t> walls) {
        const char* corner = whole_line(lattice_.lines[row * lattice_.height]);
        const int width = lattice_.width;
        // Underscores leave room for a mark in their middle.
        const bool must_be_whole = lattice_.format != Format::Underscores;
        for (std::uint8_t& wall : walls) {
            if (width == 1) {
                wall = Alphabet::arms_of(corner[0]).has(Side::East) &&
                       Alphabet::arms_of(corner[1]).has(Side::West);
            } else {
                const int middle = is_wall_[corner[width / 2]];
                const int any =
                    middle | int{is_wall_[corner[1]]} | int{is_wall_[corner[width - 1]]};
                if (any != middle && must_be_whole)
                    refuse_door(
                        row * lattice_.height,
                        lattice_.cols.first + width * static_cast<int>(&wall - walls.data()));
                wall = static_cast<std::uint8_t>(any);
            }
            corner += width;
        }
    }

    [[noreturn]] void refuse_door(int line, int left) const {
        refuse(
            "{}: only part of the wall after column {} is drawn, so it is not clear whether it is "
            "a door",
            lattice_.line_name(line), left + 1);
    }

    std::string_view line_through(int row) const {
        return lattice_.lines[row * lattice_.height + (lattice_.height + 1) / 2];
    }

    /// For each column of corners, whether the wall in row `row` stands.
    void find_upright_walls(int row, std::span<std::uint8_t> walls) {
        const char* const text = whole_line(line_through(row));
        const auto fill = [text, walls, first = lattice_.cols.first,
                           width = lattice_.width](auto is_wall) {
            for (int col = first; std::uint8_t & wall : walls) {
                wall = is_wall(col, text[col - first]);
                col += width;
            }
        };
        if (lattice_.format == Format::Underscores) {
            fill([](int, char symbol) { return symbol == '|' || symbol == '!'; });
        } else if (lattice_.height > 1) {
            fill([&](int, char symbol) { return is_wall_[symbol]; });
        } else {
            fill([&](int col, char symbol) {
                return Alphabet::arms_of(lattice_.at(row, col)).has(Side::South) &&
                       Alphabet::arms_of(symbol).has(Side::North);
            });
        }
    }

    /// Returns the rooms behind the gaps in the outer wall.
    std::vector<Gap> read_walls(Maze& maze) {
        std::vector<Gap> gaps;
        std::vector<std::uint8_t> level(lattice_.size.cols);
        std::vector<std::uint8_t> upright(lattice_.size.cols + 1);
        const auto add_gap = [&](Cell room, std::string_view line, Span place) {
            if (maze.is_solid(room)) return;
            gaps.push_back({room});
            for (const char symbol : part_of(line, place)) {
                if (is_mark(symbol)) marks_.push_back({symbol, room});
            }
        };
        for (int row = 0; row <= lattice_.size.rows; ++row) {
            find_level_walls(row, level);
            for (int col = 0; row % lattice_.size.rows == 0 && col < lattice_.size.cols; ++col) {
                const int left = lattice_.cols.first + col * lattice_.width;
                if (level[col] == 0)
                    add_gap({std::max(0, row - 1), col}, lattice_.lines[row * lattice_.height],
                            {left + 1, left + lattice_.width});
            }
            if (row == lattice_.size.rows) break;
            find_upright_walls(row, upright);
            if (upright.front() == 0)
                add_gap({row, 0}, line_through(row),
                        {lattice_.cols.first, lattice_.cols.first + 1});
            if (upright.back() == 0)
                add_gap({row, lattice_.size.cols - 1}, line_through(row),
                        {lattice_.cols.last(), lattice_.cols.end});
            open_walls(maze, row, Side::North, level);
            open_walls(maze, row, Side::West, std::span(upright).first(lattice_.size.cols));
            progress_.advance(0);
        }
        std::ranges::sort(gaps);
        return gaps;
    }

    const WallLattice& lattice_;
    Progress& progress_;
    std::vector<std::uint8_t> is_inside_;  // for each column: whether it lies between corners
    std::string padded_;
    BySymbol<bool> is_in_rooms_;
    BySymbol<bool> is_wall_;
    std::vector<Mark> marks_;
    bool has_solid_cells_ = false;
};

}  // namespace

std::optional<MazeFile> read_thin_walls(const Lines& lines, Progress& progress) {
    const auto lattice = find_wall_lattice(lines, progress);
    if (!lattice) return std::nullopt;
    return ThinWallReader(*lattice, progress).read();
}

}  // namespace skerry::maze
