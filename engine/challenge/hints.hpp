#pragma once

#include "challenge/level.hpp"
#include "core/progress.hpp"

namespace skerry::challenge {

/// How much a player has asked to be told.
enum class HintStage : std::uint8_t { None, Region, OnePit, Answer };

struct Hint {
    std::string text;
    std::vector<Cell> region;  // water that holds a missing pit, at the Region stage
    PitLayout pits;            // one missing pit, or the whole answer
    PitLayout misplaced;       // placed pits that the answer does not use
};

/// Leads to a best layout that keeps the placed pits, if one is quickly found, and otherwise to the
/// level's own. The region and the one pit are of the same missing pit. The level must have a best.
Hint hint_for(const Level& level, std::span<const Cell> placed, HintStage stage,
              Progress& progress);
Hint hint_for(const Level& level, std::span<const Cell> placed, HintStage stage);

}  // namespace skerry::challenge
