#include "maze/observers.hpp"

namespace skerry::maze {

void Recorder::step(StepKind kind, Spot spot) {
    append({kind, layout_.cell(spot)});
}

void Recorder::step(StepKind kind, Spot spot, Side link) {
    append({kind, layout_.cell(spot), link});
}

void Recorder::back_to(Spot spot) {
    const Cell cell = layout_.cell(spot);
    while (stack_.back() != cell) append({StepKind::Backtrack, stack_.back()});
}

void Recorder::unwind() {
    while (!stack_.empty()) append({StepKind::Backtrack, stack_.back()});
}

void Recorder::append(Step step) {
    if (steps_.size() == budget_) throw OverBudget{};
    steps_.push_back(step);
    if (step.kind() == StepKind::Add) stack_.push_back(step.cell());
    if (step.kind() == StepKind::Backtrack) stack_.pop_back();
}

}  // namespace skerry::maze
