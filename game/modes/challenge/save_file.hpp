#pragma once

#include "challenge/hints.hpp"
#include "challenge/score.hpp"

namespace skerry::challenge {

inline constexpr std::size_t max_save_file_bytes = 1 << 20;

inline constexpr std::size_t most_tries_counted = 9'999;

/// How the player came by their best layout, and what else they have done with the level.
struct Notes {
    HintStage hints = HintStage::None;
    std::vector<Medal> tries;  // what each one earned, oldest first
    int mark = 0;              // the highest score that someone has sent to be beaten
    int renames = 0;           // so that the newest title wins
    int best_try = 0;          // which of the tries made the best layout, from 1; 0 if none did
    int unaided = 0;           // the player's best score when they took their first hint

    /// Keeps the furthest of each.
    void merge(const Notes& other);

    friend bool operator==(const Notes&, const Notes&) = default;
};

/// What is kept of one level. It holds the level itself, so that it needs no catalog to be read.
struct SavedLevel {
    island::Board board;
    PitLayout pits;  // the player's best
    Notes notes;
    std::optional<PitLayout> answer;  // the best that a search found
    bool answer_proven = false;

    friend bool operator==(const SavedLevel&, const SavedLevel&) = default;
};

/// The saved answer, scored afresh.
std::optional<Best> best_in(const SavedLevel& saved);

std::string save_file_text(const SavedLevel& saved);

/// Nothing if a newer version wrote it. Refuses damaged text.
std::optional<SavedLevel> parse_save_file(std::string_view text);

}  // namespace skerry::challenge
