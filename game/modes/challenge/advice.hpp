#pragma once

// What the mode says to the player.

#include "modes/challenge/state.hpp"

namespace skerry::game::challenge_mode {

/// "Gold" and "Calm", with their capitals.
std::string medal_title(challenge::Medal medal);
std::string goal_title(challenge::Goal goal);
std::string_view goal_icon(challenge::Goal goal);
/// A goal in three or four words.
std::string_view goal_in_brief(challenge::Goal goal);
/// The medal's title on a struggle, and "Solved" on any other level.
std::string verdict_title(const challenge::Level& level, challenge::Medal medal);
/// The player's own, or one made up for a level that has none.
std::string title_of(const challenge::Level& level);
/// "Best possible" only if that is proven.
std::string_view best_label(const challenge::Best& best);

/// How far the pits on the board are from the next medal.
std::string next_goal(const State& state);
std::string medal_greeting(const State& state);
std::string mark_greeting(const Record& record, int mark);
/// "Mark to beat", for as long as it can be beaten and has not been.
std::string_view mark_title(const Record& record);
/// How the player's best compares with the mark.
std::string mark_standing(const Record& record);
std::string search_report(const challenge::Level& level);

/// What is known so far of the level in the editor.
std::string proof_report(const World& world);
/// Whether it would be fair to a player. Empty if there is nothing to say.
std::string fairness_report(const State& state);

/// " That is at (1, 4).", if the board shows its rows and columns.
std::string whereabouts(const World& world, Cell cell);

/// For the hint line.
std::string next_move(const World& world);

/// The first level teaches the game in two lines, above and below its board.
struct Coaching {
    std::string_view seen;
    std::string_view to_do;
};
std::optional<Coaching> coaching(const World& world);

}  // namespace skerry::game::challenge_mode
