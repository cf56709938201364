#pragma once

#include "challenge/level.hpp"

namespace skerry::challenge {

/// In playing order, chapter by chapter, each with its proven best.
std::span<const Level> shipped_levels();

/// A shipped level, "daily" or "daily-YYYY-MM-DD". Letter case does not matter.
std::optional<Level> find_level(std::string_view id);

/// As make_level(), but a shipped or daily level is known again, and gets its id and best back.
Level recognise_level(const island::Board& board);

struct OpenedLevel {
    Level level;
    PitLayout pits;                 // if a layout was shared
    bool settings_ignored = false;  // the board had some that a challenge does not allow
};

/// Opens what a user named: an id, a share code or an ocean file with a budget.
OpenedLevel open_level(std::string_view argument);

}  // namespace skerry::challenge
