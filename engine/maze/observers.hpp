#pragma once

#include <cstddef>
#include <optional>
#include <utility>

#include "core/grid.hpp"
#include "core/progress.hpp"
#include "maze/grids/square_grid.hpp"
#include "replay/step.hpp"

namespace skerry::maze {

/// The observer of a run that nobody watches. It compiles to nothing.
struct Unwatched {
    void step(StepKind /*kind*/, CellIndex /*index*/) {}
    void step(StepKind /*kind*/, CellIndex /*index*/, Side /*link*/) {}
    void offer(CellIndex /*index*/) {}
    void wander(CellIndex /*from*/, Side /*side*/) {}
    void end_wander() {}
};

/// The observer that fills a step queue. It also fills in the steps that an algorithm has no need
/// to take, so that showing the work never slows it down.
class Recorder {
public:
    /// Thrown by the step that is one too many.
    struct OverBudget {};

    Recorder(GridSize size, std::size_t step_budget);

    void step(StepKind kind, CellIndex index);
    /// A passage to a cell that has had no step gives that cell a Visit first.
    void step(StepKind kind, CellIndex index, Side link);
    /// A Frontier, unless the cell has had a step already.
    void offer(CellIndex index);
    /// A move of a loop-erased walk: a Walk on `from`, or a Discard for the loop that came back to
    /// it.
    void wander(CellIndex from, Side side);
    /// A Visit for each cell of the walk, which has met the maze.
    void end_wander();

    StepQueue take_steps() { return std::move(steps_); }

private:
    void append(Step step);

    SquareGrid grid_;
    std::size_t budget_;
    StepQueue steps_;
    Grid<std::optional<StepKind>> states_;
    StepQueue walk_;  // the steps that would carve it
};

/// Reports to a Progress in batches, so that an inner loop pays only for a countdown.
class Pacer {
public:
    explicit Pacer(Progress& progress) : progress_(&progress) {}

    void tick(std::ptrdiff_t units = 1) {
        left_ -= units;
        if (left_ > 0) [[likely]]
            return;
        progress_->advance(batch - left_);
        left_ = batch;
    }
    /// For work that gets no nearer its end, but must notice being cancelled.
    void idle() {
        if (++idled_ % batch == 0) [[unlikely]]
            progress_->advance(0);
    }

private:
    static constexpr std::ptrdiff_t batch = 1 << 14;
    Progress* progress_;
    std::ptrdiff_t left_ = batch;
    unsigned idled_ = 0;
};

}  // namespace skerry::maze
