#include "replay/recording.hpp"

#include <utility>

#include "core/grid.hpp"

namespace skerry {

Recording::Recording(GridSize board, StepQueue steps, std::optional<Verdict> verdict)
    : board_(board),
      steps_(std::move(steps)),
      verdict_(std::move(verdict)),
      previous_on_cell_(steps_.size()),
      partner_(steps_.size(), no_step),
      cost_at_(steps_.size() + 1) {
    Grid<StepIndex> latest(board, no_step);
    std::vector<StepIndex> stack;
    Cost cost;
    for (StepIndex index = 0; index < size(); ++index) {
        const StepKind kind = steps_[index].kind();
        previous_on_cell_[index] = std::exchange(latest[steps_[index].cell()], index);
        if (kind == StepKind::Add) {
            stack.push_back(index);
        } else if (kind == StepKind::Backtrack && !stack.empty()) {
            partner_[index] = stack.back();
            partner_[stack.back()] = index;
            stack.pop_back();
        }
        cost.adds += kind == StepKind::Add || kind == StepKind::Visit || kind == StepKind::Wall;
        cost.backtracks += undoes(kind);
        cost_at_[index + 1] = cost;
    }
}

std::size_t Recording::bytes_held() const {
    return steps_.capacity() * sizeof(Step) + cost_at_.capacity() * sizeof(Cost) +
           (previous_on_cell_.capacity() + partner_.capacity()) * sizeof(StepIndex);
}

}  // namespace skerry
