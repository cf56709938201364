#pragma once

#include "island/board.hpp"

namespace skerry::challenge {

inline constexpr int max_budget = 1'000;

/// The pits that a player has placed.
using PitLayout = std::vector<Cell>;

/// The highest-scoring layout that a search found.
struct Best {
    PitLayout pits;  // in reading order
    int backtracks = 0;
    bool proven = false;  // otherwise it is only the "best found"

    friend bool operator==(const Best&, const Best&) = default;
};

struct Level {
    std::string id;            // empty for a home-made level
    island::Board board;       // has a seed and a budget; its pits are the rocks
    std::optional<Best> best;  // a home-made level has none until find_best() has run
    std::string_view chapter;
    std::string_view teaser;

    int budget() const { return board.budget.value_or(0); }
};

/// Makes a level of any board that has a budget. Its settings become the challenge's (tip,
/// Randomize off, no pruning, default guards), and a missing seed goes in the centre.
Level make_level(island::Board board);

/// The same rocks, seed, target and budget, whatever they are called.
bool same_puzzle(const Level& a, const Level& b);

std::vector<Cell> rocks_of(const Level& level);

/// Why `cell` cannot join `placed`, as a phrase for the player. Nothing if it can.
std::optional<std::string> why_no_pit(const Level& level, std::span<const Cell> placed, Cell cell);

/// Refuses a layout with a pit that why_no_pit() objects to.
void check_layout(const Level& level, std::span<const Cell> pits);

}  // namespace skerry::challenge
