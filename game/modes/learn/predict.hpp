#pragma once

// The replay pauses, and the player says what it will do.

#include "modes/learn/state.hpp"

namespace skerry::game::learn_mode {

/// The question that the playhead has stopped at, answered or not. Null between questions.
const Question* question_in_view(const World& world);
bool is_answered(const Quiz& quiz);
bool was_right(const Quiz& quiz, std::size_t question);
int right_answers(const Quiz& quiz);

void guess(World& world, const Answer& answer);
/// Returns false if there is no answered question to go on from.
bool go_on(World& world);

/// What the question in view asks or, once it is answered, why the answer is what it is.
std::string question_text(const World& world);

}  // namespace skerry::game::learn_mode
