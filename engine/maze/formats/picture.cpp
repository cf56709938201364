#include <algorithm>

#include "core/error.hpp"
#include "maze/catalog.hpp"
#include "maze/formats/picture_note.hpp"
#include "maze/formats/png_reader.hpp"
#include "maze/formats/readers.hpp"

namespace skerry::maze {
namespace {

using Pixels = Grid<std::uint8_t>;

constexpr int darkest_floor = 128;

/// The first pixel of each row and column of cells.
struct Cuts {
    std::vector<int> rows;
    std::vector<int> cols;
};

/// Whether walls fade into the floor instead of ending at a pixel's edge.
bool has_soft_edges(const Pixels& brightness) {
    const auto is_doubtful = [](std::uint8_t value) { return value >= 96 && value < 160; };
    if (std::ranges::count_if(brightness.values(), is_doubtful) == 0) return false;
    std::size_t edges = 0;
    std::size_t slopes = 0;
    const auto weigh = [&](int before, int here, int after) {
        constexpr int noise = 6;
        constexpr int faintest_edge = 32;
        if ((before < darkest_floor) == (here < darkest_floor)) return;
        ++edges;
        const int rise = here > before ? after - here : here - after;
        if (rise > noise || std::abs(here - before) < faintest_edge) ++slopes;
    };
    const auto [rows, cols] = brightness.size();
    for (int row = 1; row + 1 < rows; ++row) {
        for (int col = 1; col + 1 < cols; ++col) {
            const auto at = [&](int down, int across) {
                return brightness[{row + down, col + across}];
            };
            weigh(at(0, -1), at(0, 0), at(0, 1));
            weigh(at(0, 1), at(0, 0), at(0, -1));
            weigh(at(-1, 0), at(0, 0), at(1, 0));
            weigh(at(1, 0), at(0, 0), at(-1, 0));
        }
    }
    return slopes * 8 > edges;
}

/// Every row and column of `open` that differs from the one before, and the first.
Cuts changes_in(const Pixels& open) {
    const auto [rows, cols] = open.size();
    Cuts cuts{{0}, {0}};
    for (int row = 1; row < rows; ++row) {
        if (!std::equal(open.row(row).data(), open.row(row).data() + cols,
                        open.row(row - 1).data())) {
            cuts.rows.push_back(row);
        }
    }
    std::vector<std::uint8_t> differs(cols);
    for (const int row : cuts.rows) {
        const std::uint8_t* const pixels = open.row(row).data();
        std::uint8_t* const changed = differs.data();
        for (int col = 1; col < cols; ++col) changed[col] |= pixels[col] ^ pixels[col - 1];
    }
    for (int col = 1; col < cols; ++col) {
        if (differs[col] != 0) cuts.cols.push_back(col);
    }
    return cuts;
}

/// A margin is one run of blank rows or columns, so at most one cut goes from each end.
void drop_margins(Cuts& cuts, const Pixels& open) {
    const auto trim = [](std::vector<int>& lines, auto is_blank) {
        if (!lines.empty() && is_blank(lines.back())) lines.pop_back();
        if (!lines.empty() && is_blank(lines.front())) lines.erase(lines.begin());
    };
    trim(cuts.rows, [&](int row) { return std::ranges::count(open.row(row), 0) == 0; });
    trim(cuts.cols, [&](int col) {
        return std::ranges::all_of(cuts.rows, [&](int row) { return open[{row, col}] != 0; });
    });
    if (cuts.rows.empty()) refuse("this picture has no dark walls; it may be too faint or blurred");
}

/// The cuts that a note describes, unless the picture has been changed so that they do not fit.
std::optional<Cuts> noted_cuts(const PictureNote& note, GridSize pixels, const Cuts& changes) {
    const auto fit = [&](int length, const std::vector<int>& needed, std::vector<int>& lines) {
        int at = 0;
        for (; at < length; at += lines.size() % 2 == 1 ? note.wall : note.passage) {
            lines.push_back(at);
        }
        return at == length && std::ranges::includes(lines, needed);
    };
    Cuts cuts;
    if (fit(pixels.rows, changes.rows, cuts.rows) && fit(pixels.cols, changes.cols, cuts.cols)) {
        return cuts;
    }
    return std::nullopt;
}

/// The open cells of the ring that lies `depth` cells in from the edge, in reading order.
std::vector<Cell> gaps_in_edge(const Maze& maze, int depth = 0) {
    const auto [rows, cols] = maze.size();
    std::vector<Cell> gaps;
    for (int row = depth; row < rows - depth; ++row) {
        const int step =
            row == depth || row == rows - 1 - depth ? 1 : std::max(1, cols - 1 - 2 * depth);
        for (int col = depth; col < cols - depth; col += step) {
            if (!maze.is_solid({row, col})) gaps.push_back({row, col});
        }
    }
    return gaps;
}

/// Whether it is rooms and doorways in a wall with few gaps. Blur leaves nothing so regular.
bool is_clean_lattice(const Maze& maze) {
    const auto [rows, cols] = maze.size();
    constexpr std::size_t most_gaps = 4;
    bool clean = std::min(rows, cols) >= 5 && rows % 2 == 1 && cols % 2 == 1 &&
                 gaps_in_edge(maze).size() <= most_gaps;
    for_each_cell(maze.size(), [&](Cell cell) {
        if (cell.row % 2 == cell.col % 2) clean &= maze.is_solid(cell) == (cell.row % 2 == 0);
    });
    return clean;
}

/// The share of cells that are open, `depth` cells in from the edge.
double open_share_of_ring(const Maze& maze, int depth) {
    const GridSize inner{maze.size().rows - 2 * depth, maze.size().cols - 2 * depth};
    return static_cast<double>(gaps_in_edge(maze, depth).size()) /
           (2.0 * (inner.rows + inner.cols) - 4);
}

/// Light walls on a dark ground read as thin passages that run round the outside and lead nowhere.
bool is_negative(const MazeFile& file) {
    const Maze& maze = file.maze;
    constexpr int smallest = 7;
    if (std::min(maze.size().rows, maze.size().cols) < smallest) return false;
    const double edge = open_share_of_ring(maze, 0);
    if (edge < 0.3 && (edge > 0 || open_share_of_ring(maze, 1) < 0.97)) return false;
    bool thin = true;
    for_each_cell(maze.size(), [&](Cell cell) {
        if (!maze.is_open(cell, Side::East) || !maze.is_open(cell, Side::South)) return;
        thin &= maze.is_solid({cell.row + 1, cell.col + 1});
    });
    Progress unwatched;
    return thin &&
           !solve(maze, default_solver(), file.start.cells[0], file.goals.cells, unwatched).route;
}

void use_noted_cells(ChosenCells& chosen, std::vector<Cell> noted, const Maze& maze) {
    const auto is_open = [&](Cell cell) { return maze.contains(cell) && !maze.is_solid(cell); };
    if (noted.empty() || !std::ranges::all_of(noted, is_open)) return;
    std::ranges::sort(noted);
    chosen = {std::move(noted), "saved with the picture", true};
}

}  // namespace

MazeFile read_picture(std::string_view png) {
    GreyPicture picture = read_png(png);
    const bool soft = has_soft_edges(picture.brightness);
    Pixels open = std::move(picture.brightness);
    for (std::uint8_t& pixel : open.values()) pixel = pixel >= darkest_floor ? 1 : 0;

    Cuts cuts = changes_in(open);
    const auto note = parse_note(picture.notes[PictureNote::keyword]);
    auto noted = note ? noted_cuts(*note, open.size(), cuts) : std::nullopt;
    if (noted) {
        cuts = std::move(*noted);
    } else {
        drop_margins(cuts, open);
    }
    MazeFile file{.format = Format::Picture, .blocks = true};
    const GridSize size{static_cast<int>(cuts.rows.size()), static_cast<int>(cuts.cols.size())};
    file.maze = Maze::from_blocks(size, [&](int row, std::span<std::uint8_t> ground) {
        const std::uint8_t* const pixels = open.row(cuts.rows[row]).data();
        std::ranges::transform(cuts.cols, ground.begin(),
                               [pixels](int col) { return pixels[col]; });
    });
    if (soft && !noted && !is_clean_lattice(file.maze)) {
        refuse(
            "this picture is blurred or was resized with smoothing, so its walls cannot be found "
            "with confidence: use a crisp copy, dark on light");
    }

    if (const std::vector<Cell> gaps = gaps_in_edge(file.maze); gaps.size() >= 2) {
        file.start = {{gaps.front()}, "the first gap in the outer wall"};
        file.goals = {{gaps.back()}, "the last gap in the outer wall"};
    } else {
        file.start = first_open_cell(file.maze);
        file.goals = last_open_cell(file.maze);
    }
    if (note && noted) {
        use_noted_cells(file.start, note->start, file.maze);
        use_noted_cells(file.goals, note->goals, file.maze);
        file.title = picture.notes["Title"];
    } else if (is_negative(file)) {
        refuse(
            "this looks like light walls on a dark ground: invert it, so that the walls are dark");
    }
    return file;
}

}  // namespace skerry::maze
