#include <fmt/core.h>

#include "bench/bench.hpp"
#include "challenge/best.hpp"
#include "challenge/catalog.hpp"
#include "challenge/daily.hpp"
#include "challenge/hints.hpp"
#include "challenge/score.hpp"
#include "challenge/trap.hpp"
#include "support/boards.hpp"

namespace skerry::bench {
namespace {

using challenge::Level;

template <class Work>
void bench_slowest_level(const std::string& what, double most_ms, Work work) {
    double slowest = 0;
    for (const Level& level : challenge::shipped_levels()) {
        slowest = std::max(slowest, fastest_ms(2, [&] { work(level); }));
    }
    report_limit(what + ", slowest level", slowest, "ms", most_ms);
}

void bench_random_levels(int rock_percent, int target) {
    Random random(2028);
    std::vector<double> times(31);
    for (double& time : times) {
        island::Board board = test::sprinkled_board({20, 30}, rock_percent, random);
        board.settings.target = target;
        board.budget = 3;
        time = fastest_ms(1, [&] { keep(challenge::find_best(challenge::make_level(board))); });
    }
    std::ranges::sort(times);
    const auto what =
        fmt::format("Best of 3 pits, 20×30, {}% rocks, target {}", rock_percent, target);
    report_limit(what + ", median", times[times.size() / 2], "ms", 1000);
    report_limit(what + ", slowest", times.back(), "ms", 5000);
}

void bench_challenge() {
    bench_slowest_level("A live score, with waste and worths", 16, [](const Level& level) {
        keep(wasted_steps(level, score(level, level.best.value().pits).run));
        keep(pit_worths(level, level.best.value().pits));
    });
    bench_slowest_level("A score with its trap", 4, [](const Level& level) {
        const challenge::PitLayout& pits = level.best.value().pits;
        keep(find_trap(level, pits, score(level, pits).run));
    });
    bench_slowest_level("A hint", 50, [](const Level& level) {
        std::vector<Cell> water = island::water_in_reach(level.board.ocean);
        std::erase(water, level.board.ocean.finish);
        const challenge::PitLayout placed{water.back()};
        keep(hint_for(level, placed, challenge::HintStage::Region));
    });
    bench_slowest_level("The histogram", 100,
                        [](const Level& level) { keep(random_layouts(level)); });
    bench_slowest_level("Prove the best", 2000, [](const Level& level) { keep(find_best(level)); });
    bench_random_levels(30, 40);
    bench_random_levels(15, 60);

    double slowest_day = 0;
    const std::chrono::sys_days first = challenge::parse_date("2030-01-01");
    for (auto day = first; day < first + std::chrono::days(365); day += std::chrono::days(1)) {
        slowest_day =
            std::max(slowest_day, fastest_ms(1, [&] { keep(challenge::daily_level(day)); }));
    }
    report_limit("Make the daily level, slowest of 365", slowest_day, "ms", 500);
}

const Section challenge_section(40, "challenge", bench_challenge);

}  // namespace
}  // namespace skerry::bench
