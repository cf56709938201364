#pragma once

#include <doctest/doctest.h>

#include "modes/lab/state.hpp"
#include "modes/lab/sweeps.hpp"
#include "support/boards.hpp"

namespace skerry::test {

/// A sweep of the default size takes a second, so the first of these makes sweeps small.
inline game::Command any_lab_command(Random& random, const game::World& world) {
    using namespace game::lab_mode;
    const auto number = [&](int most) { return static_cast<int>(random.below(most + 2)) - 1; };
    if (game::lab_of(world).plan.runs > 3) return SetRuns{2};
    switch (random.below(10)) {
        case 0: return static_cast<Bench>(random.below(2));
        case 1: return SetSettings{any_board(random).settings};
        case 2: return SetRuns{number(3)};
        case 3: return SetOceanSize{{number(8), number(8)}};
        case 4: return Ask{number(6)};
        case 5: return RemoveSeries{number(4)};
        case 6: return Pick{number(4), number(14)};
        case 7: return static_cast<Open>(random.below(2));
        case 8: return SetPainting{random.below(2) == 0};
        default: return RunFrom{{number(30), number(30)}};
    }
}

inline void check_lab_invariants(const game::World& world) {
    const game::lab_mode::State& state = game::lab_of(world);
    REQUIRE(state.series.size() <= series_marks.size());
    REQUIRE(state.feeds.size() == state.series.size());
    for (const auto& [plan, points] : state.series) {
        REQUIRE((points.empty() || points.size() == plan.densities.size()));
    }
    if (!state.picked) return;
    REQUIRE(state.picked->series < std::ssize(state.series));
    REQUIRE(state.picked->point < std::ssize(state.series[state.picked->series].points));
}

}  // namespace skerry::test
