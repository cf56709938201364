#pragma once

#include <doctest/doctest.h>

#include "challenge/catalog.hpp"
#include "modes/challenge/commands.hpp"
#include "modes/challenge/state.hpp"
#include "world.hpp"

namespace skerry::test {

inline game::Command any_challenge_command(Random& random, const game::World& world) {
    using namespace game::challenge_mode;
    const auto any_number = [&] {
        constexpr std::array odd_ones{-1, 0, 1'001, INT32_MAX, INT32_MIN};
        return random.below(5) == 0 ? odd_ones[random.below(odd_ones.size())]
                                    : static_cast<int>(random.below(8));
    };
    switch (random.below(12)) {
        case 0: return Show{static_cast<game::challenge_mode::Screen>(random.below(3))};
        case 1: return OpenLevel{any_number()};
        case 2: return StepLevel{any_number()};
        // A daily level takes a while to prove.
        case 3: return random.below(20) == 0 ? game::Command(OpenDaily{}) : StepLevel{-1};
        case 4: {
            island::Shared shared{challenge::shipped_levels()[random.below(6)].board};
            if (random.below(2) == 0) shared.board.budget = std::min(any_number(), 2);
            if (random.below(2) == 0) shared.pits = {{any_number(), any_number()}};
            return OpenShared{shared};
        }
        case 5: return RestoreBest{};
        case 6: return AskHint{};
        case 7: return AskHint{static_cast<challenge::HintStage>(random.below(4))};
        case 8: return ResumeAnalysis{};
        case 9: return CopyLevel{};
        case 10: return SetDraft{{std::string(random.below(500), 'a'), any_number(), any_number()}};
        default: {
            const Draft& draft = game::challenge_of(world).draft;
            const bool is_quick_to_prove = draft.budget <= 2 && draft.target <= 50;
            return is_quick_to_prove ? game::Command(MakeLevel{}) : SetDraft{{"Small", 1, 12}};
        }
    }
}

inline void check_challenge_invariants(const game::World& world) {
    const game::challenge_mode::State& state = game::challenge_of(world);
    if (state.records.empty()) {
        CHECK(world.mode != game::Mode::Challenge);
        return;
    }
    REQUIRE(state.current < state.records.size());
    const challenge::Level& level = state.level();
    const game::Stage& stage = world.stage(game::Mode::Challenge);
    CHECK(stage.board == level.board.ocean.size());
    REQUIRE_NOTHROW(challenge::check_layout(level, state.pits));
    CHECK(state.result->points == challenge::points_of(level, state.pits));
    if (state.grab) CHECK(state.grab->pit < state.pits.size());
    if (stage.playback) {
        CHECK(stage.replay()->recording().size() == state.result->finished.recording().size());
    }
    const game::challenge_mode::Record& record = state.record();
    if (record.best_pits.empty()) return;
    CHECK(record.best_points == challenge::points_of(level, record.best_pits));
    if (level.best) CHECK(record.best_points <= level.best->points);
}

}  // namespace skerry::test
