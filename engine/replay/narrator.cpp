#include "replay/narrator.hpp"

#include <algorithm>

namespace skerry {

StepIndex Narrator::doomed_call(const Replay& replay) const {
    const auto stack = replay.stack();
    const auto doomed = std::ranges::partition_point(
        stack, [&](StepIndex add) { return replay.recording().partner(add) == no_step; });
    return doomed == stack.end() ? no_step : *doomed;
}

}  // namespace skerry
