#pragma once

#include <doctest/doctest.h>

#include "maze/analysis.hpp"
#include "maze/catalog.hpp"
#include "maze/formats/maze_file.hpp"

namespace skerry::test {

/// A maze to write in some style and read back, as rooms and as (2R + 1) × (2C + 1) blocks.
struct SeededMaze {
    enum class Ends : std::uint8_t { Gaps, Marks, Neither };

    maze::Maze rooms;
    maze::Maze blocks;
    Ends ends;
    // In blocks.
    Cell start;
    Cell goal;

    SeededMaze(Random& random, Ends its_ends) : ends(its_ends) {
        const auto any_below = [&](int bound) { return static_cast<int>(random.below(bound)); };
        const GridSize size{5 + any_below(5), 5 + any_below(8)};
        Progress progress;
        const maze::Generator& generator =
            maze::generators()[any_below(static_cast<int>(maze::generators().size()))];
        rooms = maze::generate(size, generator, random.bits(), progress);
        const Cell far{2 * size.rows, 2 * size.cols};
        start = {1, 1};
        goal = {far.row - 1, far.col - 1};
        if (ends != Ends::Neither) {
            start.col = 1 + 2 * any_below(size.cols);
            goal.row = 3 + 2 * any_below(size.rows - 1);
        }
        if (ends == Ends::Gaps) {
            start.row = 0;
            goal = any_below(2) == 0 ? Cell{goal.row, far.col}
                                     : Cell{far.row, 1 + 2 * any_below(size.cols)};
        }
        blocks = maze::Maze::from_blocks(
            {far.row + 1, far.col + 1}, [&](int row, std::span<std::uint8_t> open) {
                for (int col = 0; col <= far.col; ++col) {
                    const Cell block{row, col};
                    const bool is_inside = row > 0 && col > 0 && row % 2 + col % 2 > 0;
                    const Side side = row % 2 == 0 ? Side::South : Side::East;
                    open[col] =
                        block == start || block == goal ||
                        (is_inside && (row % 2 == col % 2 || rooms.is_open(room_of(block), side)));
                }
            });
    }

    static Cell room_of(Cell block) {
        return {std::max(0, block.row - 1) / 2, std::max(0, block.col - 1) / 2};
    }

    std::vector<Cell> route() const {
        Progress progress;
        const auto found =
            maze::solve(blocks, maze::default_solver(), start, {&goal, 1}, progress).route;
        return found ? found->cells() : std::vector<Cell>{};
    }

    void check_blocks(const maze::MazeFile& file) const {
        CHECK(file.maze == blocks);
        CHECK(file.start.cells == std::vector{start});
        CHECK(file.goals.cells == std::vector{goal});
    }

    void check_rooms(const maze::MazeFile& file) const {
        CHECK(file.maze == rooms);
        CHECK(file.start.cells == std::vector{room_of(start)});
        CHECK(file.goals.cells == std::vector{room_of(goal)});
    }
};

template <class Value, std::size_t Count>
Value any_of(Random& random, const Value (&values)[Count]) {
    return values[random.below(Count)];
}

inline SeededMaze::Ends any_ends(Random& random) {
    return static_cast<SeededMaze::Ends>(random.below(3));
}

}  // namespace skerry::test
