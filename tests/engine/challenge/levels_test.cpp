#include <set>

#include "challenge/best.hpp"
#include "challenge/cached_scorer.hpp"
#include "challenge/catalog.hpp"
#include "challenge/daily.hpp"
#include "challenge/fairness.hpp"
#include "challenge/score.hpp"
#include "challenge/trap.hpp"
#include "island/ocean_file.hpp"
#include "island/share_code.hpp"
#include "support/process.hpp"
#include "support/refusal.hpp"

namespace skerry::test {
namespace {

using namespace challenge;

bool climber_misses_gold(const Level& level) {
    return climb(level).points < points_needed(Medal::Gold, level.best.value());
}

/// Whether the best layout's trap lies wholly beside the finished island, where it can be seen.
bool trap_is_in_view(const Level& level) {
    const island::Run run = score(level, level.best.value().pits).run;
    const Pocket trap = find_trap(level, level.best.value().pits, run).trap.value();
    return std::ranges::find_first_of(trap.cells, run.island) == trap.cells.end();
}

bool suits_the_campaign(const Level& level) {
    return is_clean(level) && has_foothold(level) && trap_is_in_view(level) &&
           medal_for(level, points_of(level, {})) == Medal::None;
}

/// Counts the layouts of `more` further pits that solve a level, by trying them all.
int answers_among(CachedScorer& scorer, std::span<const Cell> water, int more) {
    if (more == 0) return scorer.run().points ? 1 : 0;
    int answers = 0;
    for (std::size_t index = 0; index < water.size(); ++index) {
        scorer.dig(island::spot_of(water[index]));
        answers += answers_among(scorer, water.subspan(index + 1), more - 1);
        scorer.fill(island::spot_of(water[index]));
    }
    return answers;
}

/// Whether a calm level gives way to pits that each go on a cell the run so far backs out of.
bool plugging_solves(const Level& level, const PitLayout& pits = {}) {
    if (points_of(level, pits)) return true;
    if (std::ssize(pits) == level.budget()) return false;
    const auto wasted = wasted_steps(level, score(level, pits).run);
    return std::ranges::any_of(island::water_in_reach(level.board.ocean), [&](Cell cell) {
        PitLayout more = pits;
        more.push_back(cell);
        return wasted[cell] > 0 && plugging_solves(level, more);
    });
}

TEST_CASE("each shipped level's best is proven again, and beats placing nothing") {
    std::set<std::string> ids;
    for (const Level& level : shipped_levels()) {
        INFO(level.id);
        ids.insert(level.id);
        CHECK(find_best(level) == level.best);
        CHECK(points_of(level, level.best->pits) == level.best->points);
        CHECK(medal_for(level, points_of(level, {})) < Medal::Silver);
        CHECK_FALSE(level.board.title.empty());
        CHECK(open_level(island::share_code(level.board)).level.id == level.id);
    }
    CHECK(ids.size() == shipped_levels().size());
    const std::filesystem::directory_iterator files(source_folder() / "engine/challenge/levels");
    CHECK(std::distance(begin(files), end(files)) == std::ssize(ids));
}

TEST_CASE("released levels keep their boards, by which saved progress finds them") {
    std::string codes;
    for (const char* id :
         {"anchor",         "archipelago", "atoll",     "butterfly", "castle",     "comb",
          "compass",        "crab",        "crown",     "fish",      "galleon",    "harbour",
          "heart",          "hourglass",   "jellyfish", "key",       "kraken",     "lighthouse",
          "sailboat",       "seahorse",    "skull",     "snail",     "spectacles", "starfish",
          "treasure-chest", "turtle",      "volcano",   "whale",     "whirlpool"}) {
        codes += island::share_code(find_level(id).value().board);
    }
    CHECK(island::sealed_code(codes).substr(7 + codes.size()) == "3tcq41q");
}

TEST_CASE("the campaign has 40 levels or more, mostly struggles, and ends in the expert sea") {
    std::array<int, island::all_goals.size()> levels{};
    for (const Chapter& chapter : chapters()) {
        CHECK(chapter.expert == (&chapter == &chapters().back()));
        std::set<Goal> goals;
        for (const Level& level : chapter.levels) {
            CHECK(level.chapter == chapter.title);
            CHECK(level.expert == chapter.expert);
            goals.insert(level.goal());
            levels[static_cast<std::size_t>(level.goal())] += !level.expert;
        }
        if (!chapter.expert) CHECK(goals.size() > 1);
    }
    const auto [struggles, calms, landfalls] = levels;
    CHECK(struggles + calms + landfalls >= 40);
    CHECK(struggles > calms + landfalls);
    CHECK(std::min(calms, landfalls) >= 5);
    for (const Level& level : chapters().front().levels) CHECK(level.budget() == 1);
}

TEST_CASE("a struggle is in the campaign if it is fair, and in the expert sea if not") {
    for (const Level& level : shipped_levels()) {
        if (level.goal() != Goal::Struggle) continue;
        INFO(level.id);
        CHECK(suits_the_campaign(level) == !level.expert);
    }
}

TEST_CASE("from the second chapter on, the climber misses gold on at least half of the levels") {
    int levels = 0;
    int missed = 0;
    for (const Level& level : shipped_levels().subspan(chapters().front().levels.size())) {
        if (level.expert) continue;
        ++levels;
        missed += level.goal() == Goal::Struggle && climber_misses_gold(level);
    }
    CHECK(2 * missed >= levels);
}

TEST_CASE("a calm or landfall level needs all its pits, and has at most three answers") {
    for (const Level& level : shipped_levels()) {
        if (level.goal() == Goal::Struggle) continue;
        INFO(level.id);
        const std::vector<Cell> water = island::water_in_reach(level.board.ocean);
        CachedScorer scorer(level);
        for (int pits = 0; pits < level.budget(); ++pits)
            CHECK(answers_among(scorer, water, pits) == 0);
        const int answers = answers_among(scorer, water, level.budget());
        CHECK(answers >= 1);
        CHECK(answers <= 3);
        Progress unwatched;
        CHECK(count_answers(level, unwatched) == answers);
    }
}

TEST_CASE("plugging nooks solves the calm levels of the first three chapters, and no later one") {
    for (std::size_t index = 0; index < chapters().size(); ++index) {
        for (const Level& level : chapters()[index].levels) {
            INFO(level.id);
            if (level.goal() == Goal::Calm) CHECK(plugging_solves(level) == (index < 3));
        }
    }
}

TEST_CASE("the climber stops where no new pit and no moved pit gains") {
    for (const char* id : {"mushroom", "sailboat", "turtle"}) {
        const Level level = find_level(id).value();
        const Best climbed = climb(level);
        CHECK(points_of(level, climbed.pits) == climbed.points);
        CHECK(climbed.points < level.best->points);
        for (const Cell cell : island::water_in_reach(level.board.ocean)) {
            if (std::ranges::count(climbed.pits, cell) > 0) continue;
            for (std::size_t moved = 0; moved < climbed.pits.size(); ++moved) {
                PitLayout pits = climbed.pits;
                pits[moved] = cell;
                CHECK(points_of(level, pits) <= climbed.points);
            }
        }
    }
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
          "skerry:12rzj7cvvysf58d99xbtnh2wp6mbsbana674gc2mhj0h8hgpjv3s40s30chq5mr32b9g6a1s50raw");
    CHECK(open_level(island::share_code(level.board)).level.best == level.best);
    CHECK(find_level("daily").value().id.starts_with("daily-2"));
    check_refused([] { find_level("daily-2027-02-29"); }, "no such day");
    check_refused([] { find_level("daily-2027-02"); }, "YYYY-MM-DD");
    CHECK_FALSE(find_level("daily-2027-01-02.txt"));
}

TEST_CASE("a daily of an earlier release opens on its own board, and knows its day") {
    const Level level =
        open_level(
            "skerry:12rzj3k94jrtgvaze9zzbh79ntd1nhcvf4k630hj0h8hgpjv3s40s30chq5mr32b9g6a0aqm7fb")
            .level;
    CHECK(daily_date(level.board) == parse_date("2027-01-02"));
    CHECK(find_best(level).points >= 500);
    CHECK_FALSE(same_puzzle(level, find_level("daily-2027-01-02").value()));
    CHECK_FALSE(daily_date({.title = "Daily 7"}));
}

TEST_CASE("daily levels are clean, have a foothold and defeat the climber") {
    for (const char* date :
         {"1970-01-01", "2027-01-04", "2028-02-29", "2028-03-01", "9999-12-31"}) {
        INFO(date);
        const Level level = daily_level(parse_date(date));
        CHECK(find_best(level) == level.best);
        CHECK(suits_the_campaign(level));
        CHECK(climber_misses_gold(level));
    }
}

}  // namespace
}  // namespace skerry::test
