#pragma once

#include "island/board.hpp"
#include "replay/replay.hpp"

namespace skerry::island {

/// The island at the playhead, seed first.
inline std::vector<Cell> island_at(const Replay& replay, Cell seed) {
    std::vector<Cell> cells{seed};
    for (const StepIndex add : replay.stack()) cells.push_back(replay.recording()[add].cell());
    return cells;
}

}  // namespace skerry::island
