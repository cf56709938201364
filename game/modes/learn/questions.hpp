#pragma once

#include "modes/learn/state.hpp"

namespace skerry::game::learn_mode {

inline constexpr int questions_a_round = 10;

/// Questions at telling moments, spread over the start of the run, in order. There may be none.
std::vector<Question> choose_questions(const island::Board& board,
                                       std::shared_ptr<const Recording> recording, Random random);

}  // namespace skerry::game::learn_mode
