#include "challenge/best.hpp"

#include <future>

#include "challenge/cached_scorer.hpp"
#include "challenge/catalog.hpp"
#include "challenge/score.hpp"
#include "island/ocean_file.hpp"
#include "support/boards.hpp"
#include "support/refusal.hpp"

namespace skerry::test {
namespace {

using namespace challenge;

Level random_level(GridSize size, int rocks, int target, int budget, Random& random) {
    island::Board board = sprinkled_board(size, rocks, random);
    board.settings.target = target;
    board.budget = budget;
    return make_level(board);
}

/// Plays every layout with the plain recursion: fewest pits first, and then in reading order.
struct BruteForce {
    explicit BruteForce(const Level& played) : level(played) {
        for_each_cell(level.board.ocean.size(), [&](Cell cell) {
            if (!why_no_pit(level, {}, cell)) water.push_back(cell);
        });
        for (int count = 0; count <= level.budget(); ++count) place(count, 0);
    }

    void place(int count, std::size_t from) {
        if (count == 0) {
            const auto points = points_of(level, pits);
            if (points > most) equals = 0;
            if (points > most) best = {pits, *(most = points), true};
            equals += points && points == most && pits.size() == best.pits.size();
            return;
        }
        for (std::size_t index = from; index < water.size(); ++index) {
            pits.push_back(water[index]);
            place(count - 1, index + 1);
            pits.pop_back();
        }
    }

    const Level& level;
    PitLayout water;
    PitLayout pits;
    std::optional<int> most;
    int equals = 0;
    Best best{.proven = true};
};

TEST_CASE("the optimum search equals brute force") {
    Random random(4);
    for (int trial = 0; trial < 120; ++trial) {
        const auto from = [&](int least, int choices) {
            return least + static_cast<int>(random.below(choices));
        };
        const Level level =
            random_level({from(3, 3), from(4, 3)}, from(0, 30), from(1, 18), from(0, 4), random);
        INFO(island::ocean_text(level.board));
        CHECK(find_best(level, {from(1, 3)}) == BruteForce(level).best);
    }
}

TEST_CASE("the search equals brute force for calm and landfall, and counts their answers") {
    Random random(9);
    std::array<int, 4> by_pits{};
    for (int trial = 0; trial < 120; ++trial) {
        Level level = random_level({4, 5}, 12, 5 + trial % 11, 1 + trial % 3, random);
        const std::vector<Cell> water = island::water_in_reach(level.board.ocean);
        if (water.empty()) continue;
        level.board.goal = trial % 2 == 0 ? Goal::Calm : Goal::Landfall;
        level.board.ocean.finish = water[random.below(static_cast<std::uint32_t>(water.size()))];
        level = make_level(level.board);
        INFO(island::ocean_text(level.board));
        const BruteForce brute(level);
        Progress unwatched;
        CHECK(find_best(level, {1 + trial % 3}) == brute.best);
        CHECK(count_answers(level, unwatched) == brute.equals);
        ++by_pits[brute.best.pits.size()];
    }
    CHECK(by_pits[1] > 0);
    CHECK(by_pits[2] > 0);
    Progress unwatched;
    CHECK_FALSE(count_answers(find_level("owl").value(), unwatched, {1, 1}));
}

TEST_CASE("the optimum search equals brute force where pits must rescue a Too Complex run") {
    Random random(5);
    int rescued = 0;
    while (rescued < 2) {
        const Level level = random_level({6, 6}, 3, 32, 2, random);
        if (score(level, {}).run.verdict.outcome != Outcome::TooComplex) continue;
        const Best best = find_best(level);
        CHECK(best == BruteForce(level).best);
        rescued += best.points > 0;
    }
}

TEST_CASE("a scorer's memory changes no run") {
    Random random(6);
    std::array<int, 3> outcomes{};
    for (int trial = 0; trial < 20; ++trial) {
        const Level level = random_level({9, 11}, 22, 25 + trial, 3, random);
        std::vector<Cell> water = island::water_in_reach(level.board.ocean);
        CachedScorer scorer(level);
        for (int layout = 0; layout < 40 && water.size() >= 3; ++layout) {
            random.shuffle(water);
            const auto pits = std::span(water).first(3);
            const island::Run run = score(level, pits).run;
            const CachedScorer::Report report = scorer.run_with(pits);
            CHECK(report.outcome == run.verdict.outcome);
            CHECK(report.steps == run.cost.steps());
            ++outcomes[static_cast<std::size_t>(report.outcome)];
        }
    }
    CHECK(std::ranges::min(outcomes) > 0);
}

TEST_CASE("any number of threads gives the same answer, even when the work runs out") {
    Random random(7);
    const Level level = random_level({12, 14}, 15, 30, 3, random);
    for (const std::uint64_t limit : {1, 2'000, 20'000, 60'000, 100'000'000}) {
        const Best alone = find_best(level, {1, limit});
        CHECK(alone.proven == (limit == 100'000'000));
        CHECK(points_of(level, alone.pits) == alone.points);
        for (const int threads : {2, 7}) CHECK(find_best(level, {threads, limit}) == alone);
    }
}

TEST_CASE("a cancelled search gives the best found") {
    Random random(8);
    const Level level = random_level({20, 30}, 15, 60, 12, random);
    Progress progress;
    auto search = std::async(std::launch::async, [&] { return find_best(level, progress); });
    while (progress.fraction() < 0.5) std::this_thread::yield();
    progress.cancel();
    const Best found = search.get();
    CHECK_FALSE(found.proven);
    CHECK(points_of(level, found.pits) == found.points);
}

TEST_CASE("a layout that uses every step is proven best, however many pits are left") {
    const Level level =
        open_level(
            "skerry:1183trx9684mz2j7hamtk5e84s14h95rvpjsm9q4wyyp97wha48h3bj7t2mcwh5a9azy"
            "5j5689mkhjb1q4q5k212my27kxk9vax6j952amn8kj5ez7mhtn7g6a8r0fmw2ver4yd")
            .level;
    CHECK(level.budget() == max_budget);
    const Best best = find_best(level);
    CHECK(best.proven);
    CHECK(score(level, best.pits).run.cost.steps() == island::default_step_limit - 1);
}

TEST_CASE("a huge budget or target is no trouble on a small ocean") {
    const auto best_of = [](const char* text) {
        return find_best(make_level(island::parse_ocean(text)));
    };
    CHECK(best_of("target: 4\nbudget: 1000\n..S...") == Best{{}, 2, true});
    CHECK(best_of("target: 1000000000\nbudget: 2\n..S...") == Best{{}, 0, true});
}

}  // namespace
}  // namespace skerry::test
