#pragma once

#include "maze/cell_stack.hpp"
#include "maze/grids/square_grid.hpp"
#include "replay/step.hpp"

namespace skerry::maze {

/// The stack of the two backtrackers, which reports every push and pop. Each cell on it is beside
/// the one below, so it keeps only the top cell and the moves that led there: a byte a level.
template <class Observer>
class PathStack {
public:
    /// Starts with `bottom` on it. `work` is a Carver or a Search.
    template <template <class> class Work>
    PathStack(Work<Observer>& work, CellIndex bottom)
        : grid_(work.grid), observer_(work.observer), top_(bottom) {
        moves_.push(Side{});  // stands for the bottom cell, which no move led to
        observer_.step(StepKind::Add, bottom);
    }

    bool empty() const { return moves_.empty(); }
    CellIndex top() const { return top_; }

    void push(CellIndex neighbour) {
        moves_.push(grid_.side_towards(top_, neighbour));
        top_ = neighbour;
        observer_.step(StepKind::Add, top_, opposite(moves_.top()));
    }
    void pop() {
        observer_.step(StepKind::Backtrack, top_);
        top_ -= grid_.step(moves_.pop());
    }

private:
    const SquareGrid& grid_;
    Observer& observer_;
    CellIndex top_;
    CellStack<Side> moves_;
};

}  // namespace skerry::maze
