#include "maze/formats/ends.hpp"

#include <algorithm>
#include <cstdlib>

#include "core/text.hpp"
#include "maze/catalog.hpp"

namespace skerry::maze {
namespace {

template <class Cells>
Cell open_cell_among(const Maze& maze, Cells first, Cells end) {
    const auto found = std::find_if(first, end, [](CellBits bits) { return bits != solid_bit; });
    if (found == end) refuse("every cell of this maze is wall");
    return maze.grid().cell(&*found - maze.bits().data());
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

/// A gap that a mark stands in is that mark's own, as is one that it stands by, if there are more.
void drop_gaps_at(Cell mark, std::vector<Gap>& gaps) {
    for (const int reach : {0, 1}) {
        const auto is_near = [&](Cell cell) {
            return std::abs(cell.row - mark.row) + std::abs(cell.col - mark.col) <= reach;
        };
        if (reach > 0 && gaps.size() < 2) return;
        const auto at_mark = [&](const Gap& gap) { return std::ranges::any_of(gap, is_near); };
        if (std::erase_if(gaps, at_mark) > 0) return;
    }
}

void use_gaps(MazeFile& file, std::vector<Gap> gaps) {
    const bool has_start = !file.start.cells.empty();
    const bool has_goal = !file.goals.cells.empty();
    if (has_start != has_goal) {
        drop_gaps_at((has_start ? file.start : file.goals).cells.front(), gaps);
        if (gaps.size() == 1) {
            (has_start ? file.goals : file.start) =
                ChosenCells{{gaps[0].front()}, "the gap in the outer wall"};
            return;
        }
    }
    if (gaps.size() != 2) return;
    if (!has_start) file.start = {{gaps[0].front()}, "the first gap in the outer wall"};
    if (!has_goal) file.goals = {{gaps[1].back()}, "the last gap in the outer wall"};
    if (has_start && !has_goal) {
        file.goals = {{gaps[0].front(), gaps[1].front()}, "the gaps in the outer wall"};
    }
}

}  // namespace

void choose_ends(MazeFile& file, std::vector<Gap> gaps, Custom custom) {
    use_gaps(file, std::move(gaps));
    const bool micromouse = custom == Custom::Micromouse;
    if (file.start.cells.empty()) {
        file.start = micromouse ? bottom_left_cell(file.maze) : first_open_cell(file.maze);
    }
    if (file.goals.cells.empty()) {
        file.goals = micromouse ? centre_cells(file.maze) : last_open_cell(file.maze);
    }
}

bool has_way_through(const MazeFile& file, Progress& progress) {
    return solve(file.maze, default_solver(), file.start.cells.front(), file.goals.cells, progress)
        .route.has_value();
}

bool is_start_mark(char symbol) {
    return std::string_view("SsAaPp").find(symbol) != std::string_view::npos;
}

bool is_goal_mark(char symbol) {
    return std::string_view("EeGgFfBb").find(symbol) != std::string_view::npos;
}

void use_marks(MazeFile& file, std::span<const Mark> marks) {
    for (const Mark mark : marks) {
        ChosenCells& chosen = is_start_mark(mark.symbol) ? file.start : file.goals;
        const std::string reason = fmt::format("marked {}", mark.symbol);
        if (!chosen.cells.empty() && !same_name(reason, chosen.reason)) {
            refuse("{} is {} and {} is {}, so it is not clear which is the {}: take one mark out",
                   to_string(chosen.cells.front()), chosen.reason, to_string(mark.cell), reason,
                   &chosen == &file.start ? "start" : "goal");
        }
        chosen.cells.push_back(mark.cell);
        chosen.reason = reason;
    }
    for (std::vector<Cell>* const cells : {&file.start.cells, &file.goals.cells}) {
        std::ranges::sort(*cells);
        cells->erase(std::unique(cells->begin(), cells->end()), cells->end());
    }
    if (const auto& starts = file.start.cells; starts.size() > 1) {
        refuse("a maze has one start, but both {} and {} are {}", to_string(starts[0]),
               to_string(starts[1]), file.start.reason);
    }
}

}  // namespace skerry::maze
