#pragma once

// Passing a level on.

#include "modes/challenge/commands.hpp"

namespace skerry::game::challenge_mode {

/// The level, with the player's best as a mark to beat, and without their pits.
std::string code_with_mark(const Record& record);

/// The level in the editor. Until that is ready to play, it is only an ocean with a target.
std::string draft_code(const State& state);

/// A result that gives nothing away.
struct Post {
    std::string heading;
    std::string result;
    std::vector<challenge::Medal> row;  // the tries that led to the medal; ten at most
};
Post post_of(const State& state);

void copy_to_share(World& world, Copy what);

}  // namespace skerry::game::challenge_mode
