#pragma once

// What the mode says to the player.

#include "modes/challenge/state.hpp"

namespace skerry::game::challenge_mode {

/// "Gold", with its capital.
std::string medal_title(challenge::Medal medal);
/// The player's own, or one made up for a level that has none.
std::string title_of(const challenge::Level& level);
/// "Best possible" only if that is proven.
std::string_view best_label(const challenge::Best& best);

/// How far the pits on the board are from the next medal.
std::string next_goal(const State& state);
std::string medal_greeting(const State& state);
std::string search_report(const challenge::Level& level);
/// For the hint line.
std::string next_move(const World& world);

/// The first level teaches the game in two lines, above and below its board.
struct Coaching {
    std::string_view seen;
    std::string_view to_do;
};
std::optional<Coaching> coaching(const World& world);

}  // namespace skerry::game::challenge_mode
