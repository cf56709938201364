#pragma once

#include "core/progress.hpp"
#include "island/search.hpp"

namespace skerry::island {

/// What it costs to start on each cell of one board.
struct SeedMap {
    Grid<std::optional<Result>> results;  // none on a pit
    std::array<int, 3> endings{};         // how many cells, by Outcome
    int most_backtracks = 0;
    /// The first cells with the fewest and the most backtracks, of those that succeed.
    std::optional<Cell> cheapest;
    std::optional<Cell> dearest;

    int count(Outcome outcome) const { return endings[static_cast<std::size_t>(outcome)]; }
};

/// Runs `board` once from every water cell. Its own seed plays no part.
SeedMap map_seeds(const Board& board, int threads, Progress& progress);

/// One row a water cell, under a header.
std::string seed_map_csv(const SeedMap& map);

}  // namespace skerry::island
