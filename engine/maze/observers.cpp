#include "maze/observers.hpp"

namespace skerry::maze {

Recorder::Recorder(GridSize size, std::size_t step_budget)
    : grid_(size), budget_(step_budget), states_(size) {}

void Recorder::step(StepKind kind, CellIndex index) {
    append({kind, grid_.cell(index)});
}

void Recorder::step(StepKind kind, CellIndex index, Side link) {
    const Cell cell = grid_.cell(index);
    const Cell other = neighbour(cell, link);
    if (kind != StepKind::Wall && !states_[other]) append({StepKind::Visit, other});
    append({kind, cell, link});
}

void Recorder::offer(CellIndex index) {
    if (!states_[grid_.cell(index)]) step(StepKind::Frontier, index);
}

void Recorder::wander(CellIndex from, Side side) {
    const Cell cell = grid_.cell(from);
    if (states_[cell] == StepKind::Walk) {
        for (; walk_.back().cell() != cell; walk_.pop_back()) {
            append({StepKind::Discard, walk_.back().cell()});
        }
        walk_.pop_back();
    } else {
        append({StepKind::Walk, cell});
    }
    walk_.emplace_back(StepKind::Visit, cell, side);
}

void Recorder::end_wander() {
    for (; !walk_.empty(); walk_.pop_back()) append(walk_.back());
}

void Recorder::append(Step step) {
    if (steps_.size() == budget_) throw OverBudget{};
    steps_.push_back(step);
    states_[step.cell()] = step.kind();
}

}  // namespace skerry::maze
