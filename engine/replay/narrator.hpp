#pragma once

#include <string>
#include <vector>

#include "replay/replay.hpp"

namespace skerry {

/// How a call's candidates come to be in their order.
enum class Ordering : std::uint8_t { Sorted, Shuffled, PickedOneByOne };

/// What the steps of a backtracking run do not say themselves. The Code, Stack and Why views ask
/// this, and so serve islands and mazes alike. A call is named by the Add that made it.
class Narrator {
public:
    virtual ~Narrator() = default;

    /// The source file of the function that made the run.
    virtual std::string_view source() const = 0;
    /// Pieces of the source lines that run between the last step played and the next, in order.
    /// The first is the one that stands for the step.
    virtual std::vector<std::string_view> lines_run(const Replay& replay) const = 0;

    /// The cell of the outermost call, if no Add made it. That call is named no_step.
    virtual std::optional<Cell> root() const = 0;
    /// The cells that a call tries, in order, whether or not the run gets to them.
    virtual std::vector<Cell> candidates(const Replay& replay, StepIndex call) const = 0;
    virtual Ordering ordering() const = 0;

    /// One plain sentence on the last step played.
    virtual std::string why(const Replay& replay) const = 0;
    /// The oldest call on the stack that is bound to fail, or no_step.
    virtual StepIndex doomed_call(const Replay& replay) const;
};

}  // namespace skerry
