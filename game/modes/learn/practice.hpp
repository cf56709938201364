#pragma once

#include "island/board.hpp"
#include "modes/learn/commands.hpp"
#include "replay/recording.hpp"

namespace skerry::game::learn_mode {

/// Whether `board` has a seed, something to do, and a size that is fun for `activity`.
bool suits(const island::Board& board, Activity activity);

/// A small board on which the computer succeeds, but not without some backtracking.
island::Board practice_board(Activity activity, RngNumber number);

/// Whether the search ends before its first step, and how.
std::optional<Outcome> instant_outcome(const island::Board& board);

}  // namespace skerry::game::learn_mode
