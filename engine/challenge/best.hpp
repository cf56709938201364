#pragma once

#include "challenge/level.hpp"
#include "core/parallel.hpp"
#include "core/progress.hpp"

namespace skerry::challenge {

/// A run counts as one unit for each cell of the target, and one more for each 256 steps.
inline constexpr std::uint64_t default_work_limit = 400'000'000;
inline constexpr std::uint64_t max_work_limit = 1'000'000'000'000'000;

struct SearchOptions {
    int threads = core_count();
    std::uint64_t work_limit = default_work_limit;
};

/// The layout with the most points; of equals, the one with fewest pits, and then the first in
/// reading order. If no layout scores, it has no pits and no points.
///
/// A search that is cancelled or passes its work limit gives the best found, unproven. Unless it is
/// cancelled, the answer is the same for any number of threads. `progress` fills once for each
/// number of pits, and the last filling takes most of the time.
Best find_best(const Level& level, Progress& progress, const SearchOptions& options = {});
Best find_best(const Level& level, const SearchOptions& options = {});

/// How many layouts solve a calm or landfall level with the fewest pits that can. Nothing if the
/// search is cut short.
std::optional<int> count_answers(const Level& level, Progress& progress,
                                 const SearchOptions& options = {});

}  // namespace skerry::challenge
