#include "challenge/score.hpp"

#include <numeric>

#include "challenge/catalog.hpp"
#include "challenge/hints.hpp"
#include "island/ocean_file.hpp"
#include "support/refusal.hpp"

namespace skerry::test {
namespace {

using namespace challenge;

Level corridor() {
    return make_level(island::parse_ocean("target: 5\nbudget: 2\n.....S.....#"));
}

TEST_CASE("a level is played by the challenge's settings") {
    const Level level =
        make_level(island::parse_ocean("rule: coast\nrandomize: on\nlimit: 3\nbudget: 1\n..."));
    CHECK(level.board.settings == island::Settings{});
    CHECK(level.board.ocean.seed == Cell{0, 1});
    check_refused([] { make_level(island::parse_ocean("S..")); }, "needs a budget");
    check_refused([] { make_level(island::parse_ocean("budget: 1001\nS..")); }, "1,000 pits");
}

TEST_CASE("only a SUCCESS scores") {
    const Score trapped = score(corridor(), PitLayout{{0, 1}});
    CHECK(trapped.points == 3);
    CHECK(ratio_for(corridor(), 3) == trapped.run.cost.ratio());
    CHECK(wasted_steps(corridor(), trapped.run)[{0, 2}] == 1);
    CHECK(wasted_steps(corridor(), trapped.run)[{0, 6}] == 0);

    const Score failed = score(corridor(), PitLayout{{0, 1}, {0, 9}});
    CHECK(failed.run.cost.backtracks == 6);
    CHECK_FALSE(failed.points);
    check_mentions(failed.why_no_points, "no path from the seed is 5 cells long");
    check_mentions(score(find_level("whirlpool").value(), {}).why_no_points, "150,000 steps");
}

TEST_CASE("calm and landfall score only when they are met, which is perfect") {
    const Level calm = make_level(island::parse_ocean("target: 4\nbudget: 1\ngoal: calm\n..S..."));
    check_mentions(score(calm, {}).why_no_points, "makes 2 backtracks");
    CHECK(medal_for(calm, points_of(calm, {})) == Medal::None);
    CHECK(medal_for(calm, score(calm, PitLayout{{0, 1}}).points) == Medal::Perfect);

    const Level landfall =
        make_level(island::parse_ocean("target: 4\nbudget: 1\ngoal: landfall\n...S..F"));
    check_mentions(score(landfall, {}).why_no_points, "ends on (0, 0)");
    CHECK(medal_for(landfall, points_of(landfall, PitLayout{{0, 0}})) == Medal::Perfect);
    check_refused([&] { score(landfall, PitLayout{{0, 6}}); }, "it is the finish");
    check_refused([] { make_level(island::parse_ocean("budget: 1\ngoal: landfall\nS..")); },
                  "needs a finish");
}

TEST_CASE("a pit that breaks the rules is refused") {
    const auto refused = [](const PitLayout& pits, std::string_view cause) {
        check_refused([&] { score(corridor(), pits); }, cause);
    };
    refused({{0, 11}}, "(0, 11): it is a rock");
    refused({{0, 5}}, "the seed");
    refused({{1, 0}}, "outside");
    refused({{0, 1}, {0, 1}}, "already");
    refused({{0, 1}, {0, 2}, {0, 3}}, "budget of 2 pits");
}

TEST_CASE("a pit is worth what its removal loses") {
    CHECK(pit_worths(corridor(), PitLayout{{0, 1}, {0, 10}}) == std::vector{3, 0});
    CHECK(pit_worths(corridor(), PitLayout{{0, 1}, {0, 3}}) == std::vector{0, -2});
}

TEST_CASE("medals start at best^0.5, best^0.8, 90% and 100%") {
    const Best best{{}, 101, true};
    Medal below = Medal::None;
    for (const auto& [points, medal] : {std::pair{11, Medal::Bronze},
                                        {41, Medal::Silver},
                                        {91, Medal::Gold},
                                        {101, Medal::Perfect}}) {
        CHECK(medal_for(points - 1, best) == std::exchange(below, medal));
        CHECK(medal_for(points, best) == medal);
    }
    CHECK(medal_for(std::nullopt, {{}, 0, true}) == Medal::None);
    CHECK(medal_for(200, {{}, 101, false}) == Medal::Gold);
}

TEST_CASE("no medal is harder than it was, and exact powers are not rounded up") {
    for (int best = 0; best <= island::default_step_limit / 2; best += 1 + best / 50) {
        const int bronze = points_needed(Medal::Bronze, {{}, best});
        const int silver = points_needed(Medal::Silver, {{}, best});
        CHECK(bronze <= std::min(silver, (best + 1) / 2));
        CHECK(silver <= (7 * best + 9) / 10);
    }
    CHECK(points_needed(Medal::Bronze, {{}, 59'049}) == 243);
    CHECK(points_needed(Medal::Silver, {{}, 59'049}) == 6'561);
    CHECK(points_needed(Medal::Silver, {{}, 59'050}) == 6'562);
}

TEST_CASE("the histogram samples layouts evenly") {
    const Histogram histogram = random_layouts(corridor());
    CHECK(histogram.points == random_layouts(corridor()).points);
    CHECK(std::reduce(histogram.bins.begin(), histogram.bins.end()) + histogram.unscored() == 1000);
    // Of the 45 pairs, 16 block both ways, and 2 leave three cells to the west and the east open.
    CHECK(std::abs(histogram.unscored() - 1000 * 16 / 45) < 45);
    CHECK(std::abs(std::ranges::count(histogram.points, 3) - 1000 * 2 / 45) < 20);
    CHECK(histogram.percent_below(4) == 100);
}

TEST_CASE("following the hints wins every level, wherever the pits were") {
    for (const Level& level : shipped_levels()) {
        INFO(level.id);
        std::vector<Cell> water = island::water_in_reach(level.board.ocean);
        std::erase(water, level.board.ocean.finish);
        PitLayout pits{water.back()};
        for (int turn = 0; turn < level.budget(); ++turn) {
            const Hint region = hint_for(level, pits, HintStage::Region);
            const Hint one = hint_for(level, pits, HintStage::OnePit);
            for (const Cell pit : one.misplaced) std::erase(pits, pit);
            for (const Cell pit : one.pits) {
                CHECK(std::ranges::count(region.region, pit) == 1);
                pits.push_back(pit);
            }
        }
        CHECK(points_of(level, pits) == level.best->points);
        CHECK(hint_for(level, pits, HintStage::OnePit).pits.empty());
        CHECK(hint_for(level, {}, HintStage::Answer).pits == level.best->pits);
    }
}

TEST_CASE("a hint keeps a pit that belongs to another best layout") {
    Level level = corridor();
    level.best = Best{{{0, 1}}, 3, true};
    const Hint spare = hint_for(level, PitLayout{{0, 10}}, HintStage::OnePit);
    CHECK(spare.misplaced.empty());
    CHECK(spare.pits == PitLayout{{0, 1}});
    CHECK(hint_for(level, PitLayout{{0, 3}}, HintStage::OnePit).misplaced == PitLayout{{0, 3}});
}

}  // namespace
}  // namespace skerry::test
