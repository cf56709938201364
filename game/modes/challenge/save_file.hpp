#pragma once

#include "challenge/hints.hpp"

namespace skerry::challenge {

inline constexpr std::size_t max_save_file_bytes = 1 << 20;

/// What is kept of one level. It holds the level itself, so that it needs no catalog to be read.
struct SavedLevel {
    island::Board board;
    PitLayout pits;  // the player's best
    HintStage hints = HintStage::None;
    std::optional<PitLayout> answer;  // the best that a search found
    bool answer_proven = false;

    friend bool operator==(const SavedLevel&, const SavedLevel&) = default;
};

std::string save_file_text(const SavedLevel& saved);

/// Nothing if a newer version wrote it. Refuses damaged text.
std::optional<SavedLevel> parse_save_file(std::string_view text);

}  // namespace skerry::challenge
