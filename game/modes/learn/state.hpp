#pragma once

#include "island/search.hpp"
#include "modes/learn/commands.hpp"
#include "replay/narrator.hpp"
#include "world.hpp"

namespace skerry::game::learn_mode {

struct Hand {
    StepQueue steps;  // the player's
    std::optional<Outcome> outcome;
    std::optional<island::Result> computer;  // none until its worker is done
};

struct Question {
    int position = 0;  // of the playhead when it is asked
    Cell call;         // the cell of the call that it is about
    Answer answer;
    std::string reason;

    bool asks_for_cell() const { return std::holds_alternative<Cell>(answer); }
};

struct Quiz {
    std::vector<Question> questions;
    std::vector<Answer> guesses;               // one for each question so far
    std::size_t current = 0;                   // past the last question once the round is over
    std::shared_ptr<const Narrator> narrator;  // it knows the answers, so it waits until then
};

struct Racer {
    std::string name;
    island::Board board;
    std::optional<Replay> replay;  // none until its worker is done
};

struct State {
    Activity activity = Activity::ByHand;
    Source source = Source::Practice;
    RngNumber practice_number = 1;
    std::optional<island::Board> island_seen;  // the island board as it was on the last visit
    island::Board board;

    Hand hand;
    Quiz quiz;
    int streak = 0;
    int best_streak = 0;
    Difference difference = Difference::Pits;
    std::array<Racer, 2> racers;
    int race_position = 0;  // the playhead a frame ago
};

}  // namespace skerry::game::learn_mode

namespace skerry::game {

inline constexpr StateOf<learn_mode::State> learn_of;

}  // namespace skerry::game
