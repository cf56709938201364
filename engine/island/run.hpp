#pragma once

#include <memory>

#include "core/progress.hpp"
#include "island/search.hpp"

namespace skerry::island {

/// A search with everything about it kept.
struct Run {
    Verdict verdict;
    Cost cost;
    int reachable = 0;         // the water in reach, plus the seed
    std::vector<Cell> island;  // as the run left it, seed first
    StepQueue steps;
};

Run record(const Board& board, Progress& progress);
Run record(const Board& board);
/// The same, indexed for a replay.
std::shared_ptr<const Recording> recording_of(const Board& board, Progress& progress);

/// The same search with nothing recorded.
Result measure(const Board& board);
/// Stops, by throwing Cancelled, soon after `progress` is cancelled.
Result measure(const Board& board, Progress& progress);

/// The water that the pre-check counts.
std::vector<Cell> water_in_reach(const Ocean& ocean);

/// The water in reach of the growing edge of `island` (seed first), nearest first. The search
/// stops once it has found `enough`.
std::vector<Cell> water_in_reach(std::span<const Cell> island, const Board& board, int enough);

/// The water beside the growing edge of `island` (seed first), by row, then column.
std::vector<Cell> candidates_beside(std::span<const Cell> island, const Board& board);

}  // namespace skerry::island
