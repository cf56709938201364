#pragma once

#include "replay/narrator.hpp"

// The call stack at the playhead, and ways to move through it.

namespace skerry {

struct Call {
    StepIndex add = no_step;  // the step that made the call
    Cell cell;
    std::vector<Cell> candidates;
    int tried = 0;        // the first `tried` candidates have failed
    bool trying = false;  // the next one is the call above; the rest are waiting
};

int call_count(const Replay& replay, const Narrator& narrator);
/// Level 0 is the outermost call.
Call call_at(const Replay& replay, const Narrator& narrator, int level);

/// The Adds that `call` makes itself, among the first `position` steps.
std::vector<StepIndex> children_of(const Recording& recording, StepIndex call, int position);

/// The playhead just after the next Backtrack, if there is one.
std::optional<int> after_next_backtrack(const Replay& replay);
/// The playhead once `call` has returned: the end of the run, if it is never undone.
int after_return_of(const Recording& recording, StepIndex call);

/// How often each cell has been undone so far.
inline const Grid<int>& undo_counts(const Replay& replay) {
    return replay.undo_counts();
}

struct CostlyChoice {
    StepIndex add = no_step;
    int steps = 0;  // spent on it so far, all in vain
};

std::optional<CostlyChoice> costliest_choice(const Replay& replay, const Narrator& narrator);

}  // namespace skerry
