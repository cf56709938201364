#include "maze/observers.hpp"

namespace skerry::maze {

Recorder::Recorder(GridSize size, std::size_t step_budget)
    : layout_(size), budget_(step_budget), states_(size) {}

void Recorder::step(StepKind kind, Spot spot) {
    append({kind, layout_.cell(spot)});
}

void Recorder::step(StepKind kind, Spot spot, Side link) {
    const Cell cell = layout_.cell(spot);
    const Cell other = neighbour(cell, link);
    if (kind != StepKind::Wall && !states_[other]) append({StepKind::Visit, other});
    append({kind, cell, link});
}

void Recorder::offer(Spot spot) {
    if (!states_[layout_.cell(spot)]) step(StepKind::Frontier, spot);
}

void Recorder::back_to(Spot spot) {
    const Cell cell = layout_.cell(spot);
    while (stack_.back() != cell) append({StepKind::Backtrack, stack_.back()});
}

void Recorder::unwind() {
    while (!stack_.empty()) append({StepKind::Backtrack, stack_.back()});
}

void Recorder::wander(Spot from, Side side) {
    const Cell cell = layout_.cell(from);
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
    if (step.kind() == StepKind::Add) stack_.push_back(step.cell());
    if (step.kind() == StepKind::Backtrack) stack_.pop_back();
}

}  // namespace skerry::maze
