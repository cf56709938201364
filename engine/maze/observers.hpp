#pragma once

#include <vector>

#include "core/grid.hpp"
#include "core/progress.hpp"
#include "maze/layout.hpp"
#include "replay/step.hpp"

namespace skerry::maze {

/// The observer of a run that nobody watches. It compiles to nothing.
struct Unwatched {
    void step(StepKind /*kind*/, Spot /*spot*/) {}
    void step(StepKind /*kind*/, Spot /*spot*/, Side /*link*/) {}
    void offer(Spot /*spot*/) {}
    void back_to(Spot /*spot*/) {}
    void unwind() {}
    void wander(Spot /*from*/, Side /*side*/) {}
    void end_wander() {}
};

/// The observer that fills a step queue. It also fills in the steps that an algorithm has no need
/// to take, so that showing the work never slows it down.
class Recorder {
public:
    /// Thrown by the step that is one too many.
    struct OverBudget {};

    Recorder(GridSize size, std::size_t step_budget);

    void step(StepKind kind, Spot spot);
    /// A passage to a cell that has had no step gives that cell a Visit first.
    void step(StepKind kind, Spot spot, Side link);
    /// A Frontier, unless the cell has had a step already.
    void offer(Spot spot);
    /// A Backtrack for each cell added since `spot`.
    void back_to(Spot spot);
    /// A Backtrack for each cell still on the stack.
    void unwind();
    /// A move of a loop-erased walk: a Walk on `from`, or a Discard for the loop that came back to
    /// it.
    void wander(Spot from, Side side);
    /// A Visit for each cell of the walk, which has met the maze.
    void end_wander();

    StepQueue take_steps() { return std::move(steps_); }

private:
    void append(Step step);

    Layout layout_;
    std::size_t budget_;
    StepQueue steps_;
    Grid<std::optional<StepKind>> states_;
    std::vector<Cell> stack_;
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
    void idle() const {
        if (progress_->cancelled()) [[unlikely]]
            throw Cancelled{};
    }

private:
    static constexpr std::ptrdiff_t batch = 1 << 14;
    Progress* progress_;
    std::ptrdiff_t left_ = batch;
};

}  // namespace skerry::maze
