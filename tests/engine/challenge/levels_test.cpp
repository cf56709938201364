#include <set>

#include "challenge/best.hpp"
#include "challenge/catalog.hpp"
#include "challenge/daily.hpp"
#include "challenge/fairness.hpp"
#include "challenge/score.hpp"
#include "island/share_code.hpp"
#include "support/process.hpp"
#include "support/refusal.hpp"

namespace skerry::test {
namespace {

using namespace challenge;

bool greed_misses_gold(const Level& level) {
    return climb(level).points < points_needed(Medal::Gold, level.best.value());
}

TEST_CASE("each shipped level's best is proven again, and beats placing nothing") {
    std::set<std::string> ids;
    for (const Level& level : shipped_levels()) {
        INFO(level.id);
        ids.insert(level.id);
        CHECK(find_best(level) == level.best);
        CHECK(points_of(level, level.best->pits) == level.best->points);
        CHECK(medal_for(points_of(level, {}), *level.best) == Medal::None);
        CHECK_FALSE(level.board.title.empty());
        CHECK(open_level(island::share_code(level.board)).level.id == level.id);
    }
    CHECK(ids.size() >= 24);
    const std::filesystem::directory_iterator files(source_folder() / "engine/challenge/levels");
    CHECK(std::distance(begin(files), end(files)) == std::ssize(ids));
}

TEST_CASE("the first chapter moves the ratio visibly, and later ones defeat greed") {
    const Level& first = shipped_levels().front();
    CHECK(first.budget() == 1);
    int greed_wins = 0;
    for (const Level& level : shipped_levels()) {
        INFO(level.id);
        if (level.chapter == first.chapter) {
            CHECK(score(level, {}).run.cost.ratio() <= 5);
            CHECK(ratio_for(level, level.best->points) >= 30);
        } else {
            greed_wins += !greed_misses_gold(level);
        }
    }
    CHECK(greed_wins <= 1);
}

TEST_CASE("the levels about the step limit come close to it") {
    for (const char* id : {"whirlpool", "volcano", "skull", "kraken"}) {
        const Level level = find_level(id).value();
        CHECK(score(level, level.best->pits).run.cost.steps() > 148'000);
    }
}

TEST_CASE("a date always has the same level") {
    const Level level = find_level("Daily-2027-01-02").value();
    CHECK(level.id == "daily-2027-01-02");
    CHECK(island::share_code(level.board) ==
          "skerry:12rzj3k94jrtgvaze9zzbh79ntd1nhcvf4k630hj0h8hgpjv3s40s30chq5mr32b9g6a0aqm7fb");
    CHECK(open_level(island::share_code(level.board)).level.best == level.best);
    CHECK(find_level("daily").value().id.starts_with("daily-2"));
    check_refused([] { find_level("daily-2027-02-29"); }, "no such day");
    check_refused([] { find_level("daily-2027-02"); }, "YYYY-MM-DD");
    CHECK_FALSE(find_level("daily-2027-01-02.txt"));
}

TEST_CASE("daily levels are worth playing") {
    for (const char* date : {"1970-01-01", "2028-02-29", "2028-03-01", "9999-12-31"}) {
        const Level level = daily_level(parse_date(date));
        CHECK(points_of(level, {}) <= 5);
        CHECK(points_of(level, level.best->pits) >= 500);
        CHECK(greed_misses_gold(level));
    }
}

}  // namespace
}  // namespace skerry::test
