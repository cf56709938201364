#pragma once

#include "challenge/level.hpp"
#include "core/progress.hpp"
#include "island/share_code.hpp"

namespace skerry::challenge {

/// In playing order, each with its proven best: the campaign, and then the expert sea.
std::span<const Level> shipped_levels();

struct Chapter {
    std::string_view title;
    std::string_view about;         // one line
    std::span<const Level> levels;  // a stretch of shipped_levels()
    bool expert = false;            // true of the last chapter alone
};

std::span<const Chapter> chapters();

/// A shipped level, "daily" or "daily-YYYY-MM-DD". Letter case does not matter.
std::optional<Level> find_level(std::string_view id, Progress& progress);
std::optional<Level> find_level(std::string_view id);

/// As make_level(), but a shipped or daily level is known again, and gets its id and best back.
/// Only a board with a daily's title takes long.
Level recognise_level(const island::Board& board, Progress& progress);
Level recognise_level(const island::Board& board);

struct OpenedLevel {
    Level level;
    PitLayout pits;                 // if a layout was shared
    bool settings_ignored = false;  // the board had some that a challenge does not allow
};

/// Refuses pits that break the level's rules.
OpenedLevel open_level(const island::Shared& shared);

/// Opens what a user named: an id, a share code or an ocean file with a budget.
OpenedLevel open_level(std::string_view argument);

}  // namespace skerry::challenge
