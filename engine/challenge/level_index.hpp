#pragma once

#include "challenge/level.hpp"

namespace skerry::challenge {

/// What an ocean file cannot say about a shipped level.
struct IndexEntry {
    std::string_view id;  // its file's name in levels/
    int best_points = 0;
    PitLayout answer;
    std::string_view teaser;
};

struct IndexChapter {
    std::string_view title;
    std::string_view about;
    std::vector<IndexEntry> levels;
};

/// The last chapter is the expert sea.
std::vector<IndexChapter> level_index();

}  // namespace skerry::challenge
