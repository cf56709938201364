#pragma once

#include "challenge/level.hpp"
#include "core/progress.hpp"

// Measures of whether a struggle can be won by reasoning. The level's best must be known.

namespace skerry::challenge {

/// What a player without insight gets. Starting with no pits, the climber places or moves one pit
/// at a time to whichever cell scores most, until nothing gains. Of equal moves it takes the first
/// that it tries: a new pit before an old one, and cells in reading order.
Best climb(const Level& level, Progress& progress);
Best climb(const Level& level);

/// Whether the climber wins bronze.
bool has_foothold(const Level& level);

/// Whether at least 75% of the best layout's backtracks fall on cells off the finished island, so
/// that the answer is a trap that a person can see.
bool is_clean(const Level& level);

}  // namespace skerry::challenge
