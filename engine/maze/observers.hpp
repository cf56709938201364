#pragma once

#include <vector>

#include "core/progress.hpp"
#include "maze/layout.hpp"
#include "replay/step.hpp"

namespace skerry::maze {

/// The observer of a run that nobody watches. It compiles to nothing.
struct Unwatched {
    void step(StepKind /*kind*/, Spot /*spot*/) {}
    void step(StepKind /*kind*/, Spot /*spot*/, Side /*link*/) {}
    void back_to(Spot /*spot*/) {}
    void unwind() {}
};

/// The observer that fills a step queue.
class Recorder {
public:
    /// Thrown by the step that is one too many.
    struct OverBudget {};

    Recorder(GridSize size, std::size_t step_budget) : layout_(size), budget_(step_budget) {}

    void step(StepKind kind, Spot spot);
    void step(StepKind kind, Spot spot, Side link);
    /// Fills in a Backtrack for each cell added since `spot`: the algorithms skip corridors.
    void back_to(Spot spot);
    /// Fills in a Backtrack for each cell still on the stack.
    void unwind();

    StepQueue take_steps() { return std::move(steps_); }

private:
    void append(Step step);

    Layout layout_;
    std::size_t budget_;
    StepQueue steps_;
    std::vector<Cell> stack_;
};

/// Reports to a Progress in batches, so that an inner loop pays only for a countdown.
class Pacer {
public:
    explicit Pacer(Progress& progress) : progress_(&progress) {}

    void tick() {
        if (--left_ != 0) [[likely]]
            return;
        left_ = batch;
        progress_->advance(batch);
    }

private:
    static constexpr std::size_t batch = 1 << 14;
    Progress* progress_;
    std::size_t left_ = batch;
};

}  // namespace skerry::maze
