#include "bench/bench.hpp"
#include "challenge/catalog.hpp"
#include "modes/challenge/commands.hpp"
#include "modes/challenge/state.hpp"
#include "shared/mode_rules.hpp"
#include "support/boards.hpp"
#include "systems.hpp"

namespace skerry::bench {
namespace {

/// From a click on the layout's last pit to the scene that shows the new score.
double click_ms(const island::Shared& shared) {
    game::World world(0);
    execute(world, game::challenge_mode::OpenShared{shared});
    while (game::challenge_of(world).pits.empty()) game::simulate(world, 0);
    execute(world, game::CancelWork{});
    game::settle(world);

    const BoardPoint pit = BoardPoint::middle_of(shared.pits.back());
    const Rect window{0, 0, 1920, 1080};
    const auto click = [&] {
        execute(world, game::BoardPointer{game::BoardPointer::Phase::Press, pit});
        execute(world, game::BoardPointer{game::BoardPointer::Phase::Release, pit});
        Scene scene{window};
        game::rules_of(world.mode).draw(scene, {world.stage().board, window}, world);
        keep(scene);
    };
    // Clicks take the pit away and put it back by turns.
    std::array<double, 2> fastest{};
    fastest.fill(std::numeric_limits<double>::infinity());
    for (std::size_t turn = 0; turn < 10; ++turn) {
        fastest[turn % 2] = std::min(fastest[turn % 2], fastest_ms(1, click));
    }
    return std::ranges::max(fastest);
}

void bench_challenge_clicks() {
    constexpr double frame_ms = 16.6;
    double slowest = 0;
    for (const challenge::Level& level : challenge::shipped_levels()) {
        slowest = std::max(slowest, click_ms({level.board, level.best->pits}));
    }
    report_limit("Challenge: a click on the slowest shipped level", slowest, "ms", frame_ms);

    Random random(1);
    island::Shared huge{test::sprinkled_board({256, 256}, 10, random)};
    huge.board.settings.target = island::max_depth;
    huge.board.budget = challenge::max_budget;
    huge.pits = island::water_in_reach(huge.board.ocean);
    huge.pits.erase(huge.pits.begin(), huge.pits.end() - challenge::max_budget);
    report_limit("Challenge: a click on 256×256 with 1,000 pits", click_ms(huge), "ms", frame_ms);
}

const Section challenge_clicks(41, "challenge-clicks", bench_challenge_clicks);

}  // namespace
}  // namespace skerry::bench
