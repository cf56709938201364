#pragma once

#include "island/board.hpp"

namespace skerry::challenge {

using island::Goal;

inline constexpr int max_budget = 1'000;

/// A struggle scores its backtracks. The other goals score this when met, and otherwise nothing.
inline constexpr int solved_points = 1;

/// The pits that a player has placed.
using PitLayout = std::vector<Cell>;

/// The highest-scoring layout that a search found.
struct Best {
    PitLayout pits;       // in reading order
    int points = 0;       // none if no layout scores
    bool proven = false;  // otherwise it is only the "best found"

    friend bool operator==(const Best&, const Best&) = default;
};

struct Level {
    std::string id;            // empty for a home-made level
    island::Board board;       // has a seed and a budget; its pits are the rocks
    std::optional<Best> best;  // a home-made level has none until find_best() has run
    std::string_view chapter;
    std::string_view teaser;
    bool expert = false;  // shipped, but no part of the campaign

    int budget() const { return board.budget.value_or(0); }
    Goal goal() const { return board.goal; }
};

/// Makes a level of any board that has a budget. Its settings become the challenge's (tip,
/// Randomize off, no pruning, default guards), and a missing seed goes in the centre. A landfall
/// needs a finish, and any other goal loses its own.
Level make_level(island::Board board);

/// The same rocks, seed, target, budget and goal, whatever they are called.
bool same_puzzle(const Level& a, const Level& b);

std::vector<Cell> rocks_of(const Level& level);

/// Why `cell` cannot join `placed`, as a phrase for the player. Nothing if it can.
std::optional<std::string> why_no_pit(const Level& level, std::span<const Cell> placed, Cell cell);

/// Refuses a layout with a pit that why_no_pit() objects to.
void check_layout(const Level& level, std::span<const Cell> pits);

}  // namespace skerry::challenge
