#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <span>

#include "maze/cell_stack.hpp"
#include "maze/solvers/breadth_first.hpp"

namespace skerry::maze {

/// The smallest rectangle round the goals. The distance to it never overstates the way left, and
/// takes no longer to find for a thousand goals than for one.
class GoalBox {
public:
    explicit GoalBox(std::span<const Cell> goals) : low_(goals.front()), high_(goals.front()) {
        for (const Cell goal : goals) {
            low_ = {std::min(low_.row, goal.row), std::min(low_.col, goal.col)};
            high_ = {std::max(high_.row, goal.row), std::max(high_.col, goal.col)};
        }
    }

    int distance_from(Cell cell) const {
        return std::max({0, low_.row - cell.row, cell.row - high_.row}) +
               std::max({0, low_.col - cell.col, cell.col - high_.col});
    }

private:
    Cell low_;
    Cell high_;
};

/// Gives out the cell with the lowest estimate: the moves made plus the distance left. A move
/// raises that by 0, 1 or 2, so three stacks, used in rotation, do the work of a priority queue.
class EstimateQueue {
public:
    EstimateQueue(const SquareGrid& grid, std::span<const Cell> goals)
        : grid_(grid), goals_(goals) {}

    bool empty() const { return std::ranges::all_of(stacks_, &CellStack<CellSide>::empty); }
    CellSide pop() {
        while (stacks_[lowest_].empty()) lowest_ = (lowest_ + 1) % stacks_.size();
        return stacks_[lowest_].pop();
    }

    /// `from` is the cell given out last.
    void push_beyond(CellIndex from, Sides exits) {
        const Cell cell = grid_.cell(from);
        const int distance = goals_.distance_from(cell);
        for (const Side side : exits) {
            const int rise = 1 + goals_.distance_from(neighbour(cell, side)) - distance;
            stacks_[(lowest_ + rise) % stacks_.size()].push(
                CellSide::of(grid_.beside(from, side), opposite(side)));
        }
    }

private:
    const SquareGrid& grid_;
    GoalBox goals_;
    std::array<CellStack<CellSide>, 3> stacks_;
    std::size_t lowest_ = 0;
};

/// Breadth-first search with another queue.
template <class Search>
Stop solve_a_star(Search& search, CellIndex start) {
    EstimateQueue queue(search.grid, search.goals);
    return explore_in_order(search, start, queue);
}

}  // namespace skerry::maze
