#pragma once

#include "draw/scene.hpp"
#include "modes/learn/state.hpp"

// Two boards that differ in one thing, on one clock. The stage plays the longer run.

namespace skerry::game::learn_mode {

struct DifferenceName {
    std::string_view name;
    std::string_view summary;
};

/// In the order of Difference.
inline constexpr std::array<DifferenceName, 5> differences{{
    {"Pits or none", "The same seed and target, with pits and in open water"},
    {"Sorted or shuffled", "Randomize off against Randomize on"},
    {"tip or coast", "Growing beside the newest cell, against beside any"},
    {"Look ahead", "Giving up as soon as too little water is in reach, against not"},
    {"Fewest exits", "Trying the tightest cell first, against not"},
}};

/// `board` both ways. One of the two is `board` as it stands.
std::array<Racer, 2> racers_for(const island::Board& board, Difference difference);

/// Once both runs are recorded: an island beats a FAIL, which beats no answer, and then fewer
/// steps win. None for a tie.
std::optional<int> winner_of(const std::array<Racer, 2>& racers);

/// The result in a sentence, or nothing until the race has been played to its end.
std::string race_result(const World& world);

void draw_race(Scene& scene, const BoardView& view, const World& world);

}  // namespace skerry::game::learn_mode
