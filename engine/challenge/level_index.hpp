#pragma once

#include "challenge/level.hpp"

namespace skerry::challenge {

/// What an ocean file cannot say about a shipped level.
struct IndexEntry {
    std::string_view id;  // its file's name in levels/
    int best_backtracks = 0;
    PitLayout answer;
    std::string_view teaser;
};

struct Chapter {
    std::string_view title;
    std::vector<IndexEntry> levels;
};

std::vector<Chapter> level_index();

}  // namespace skerry::challenge
