#pragma once

#include <doctest/doctest.h>

#include "island/island_at.hpp"
#include "island/run.hpp"
#include "modes/learn/predict.hpp"
#include "modes/learn/state.hpp"

namespace skerry::test {

inline game::Command any_learn_command(Random& random, const game::World& world) {
    using namespace game::learn_mode;
    // Mostly a candidate, so that games get somewhere.
    Cell cell{static_cast<int>(random.below(14)) - 1, static_cast<int>(random.below(14)) - 1};
    const Replay* const replay = world.stage(game::Mode::Learn).replay();
    const island::Board& board = game::learn_of(world).board;
    if (replay != nullptr && game::learn_of(world).activity != Activity::Race &&
        random.below(4) > 0) {
        const auto cells = candidates_beside(island::island_at(*replay, *board.ocean.seed), board);
        if (!cells.empty()) cell = cells[random.below(static_cast<std::uint32_t>(cells.size()))];
    }
    switch (random.below(24)) {
        case 0: return static_cast<Activity>(random.below(3));
        case 1: return static_cast<Source>(random.below(2));
        case 2: return static_cast<Difference>(random.below(5));
        case 3: return WatchComputer{};
        case 4:
        case 5: return Backtrack{};
        case 6:
        case 7: return GoOn{};
        case 8:
        case 9: return Guess{random.below(2) == 0};
        case 10:
        case 11: return Guess{cell};
        default: return AddCell{cell};
    }
}

/// Holds after each frame.
inline void check_learn_invariants(const game::World& world) {
    using namespace game::learn_mode;
    const State& state = game::learn_of(world);
    REQUIRE(state.streak <= state.best_streak);
    REQUIRE(state.quiz.current <= state.quiz.guesses.size());
    REQUIRE(state.quiz.guesses.size() <= state.quiz.questions.size());
    if (world.mode != game::Mode::Learn) return;
    REQUIRE(state.board.ocean.seed.has_value());
    const auto& playback = world.stage().playback;
    if (state.activity == Activity::ByHand) {
        REQUIRE(playback.has_value());
        REQUIRE(playback->furthest <= std::ssize(state.hand.steps));
    } else if (state.activity == Activity::Predict && playback &&
               state.quiz.current < state.quiz.questions.size()) {
        REQUIRE(playback->furthest <= state.quiz.questions[state.quiz.current].position);
    }
}

}  // namespace skerry::test
