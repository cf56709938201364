#include "challenge/trap.hpp"

#include "challenge/catalog.hpp"
#include "challenge/score.hpp"
#include "island/ocean_file.hpp"
#include "support/boards.hpp"
#include "support/refusal.hpp"

namespace skerry::test {
namespace {

using namespace challenge;

TrapReport report_on(const Level& level, const PitLayout& pits) {
    return find_trap(level, pits, score(level, pits).run);
}

TrapReport report_on(std::string_view id, const PitLayout& pits) {
    return report_on(find_level(id).value(), pits);
}

/// The water in reach of the last cell of `path`, and that cell, in reading order.
std::vector<Cell> flood_from(std::span<const Cell> path, const island::Board& board) {
    std::vector<Cell> cells = island::water_in_reach(path, board, 1'000);
    cells.push_back(path.back());
    std::ranges::sort(cells);
    return cells;
}

TEST_CASE("a trap says what it holds and what the island needs") {
    const TrapReport report = report_on("harbour", {{1, 4}});
    CHECK(label_of(report.trap.value()) == "holds 7, needs 8");
    CHECK(report.trap->entrance == Cell{3, 1});
    CHECK(report.trap->backtracks == 19);
    CHECK(report.out_of_reach.empty());
    CHECK(explain(report_on("harbour", {})).empty());
}

TEST_CASE("a trap with water to spare names its longest path, and two doors count twice") {
    const Pocket trap = report_on("anchor", {{3, 6}}).trap.value();
    CHECK(label_of(trap) == "longest path 7, needs 8");
    CHECK(trap.holds() == 10);
    CHECK(trap.visits == 2);
}

TEST_CASE("a wall with a gap leaks") {
    const TrapReport report = report_on("heart", {{4, 7}});
    CHECK(report.leak.value().gap == Cell{5, 7});
    CHECK(report.leak->room == report_on("heart", {{4, 7}, {5, 7}}).trap.value().cells);
    check_mentions(explain(report), "gap in the wall, at (5, 7)");
    CHECK_FALSE(report_on("heart", {}).leak);
}

TEST_CASE("a cell inside a sealed pocket is no leak, and nor is the way in") {
    CHECK_FALSE(report_on("rudder", {{5, 5}, {8, 5}}).leak);
    // The way in is (4, 6).
    CHECK(report_on("crown", {{8, 6}, {6, 7}, {5, 7}}).leak.value().gap == Cell{7, 5});
}

TEST_CASE("a pocket that the island fits into says so") {
    const TrapReport report = report_on("harbour", {{1, 5}});
    CHECK(label_of(report.roomy.value()) == "holds 8, needs 8");
    check_mentions(explain(report), "finishes inside");
}

TEST_CASE("a best layout shows its trap, and no near miss") {
    for (const Level& level : shipped_levels()) {
        INFO(level.id);
        const TrapReport report = report_on(level, level.best.value().pits);
        CHECK_FALSE((report.leak || report.roomy));
    }
}

TEST_CASE("a FAIL shows what was sealed off") {
    const Level level = make_level(island::parse_ocean("target: 5\nbudget: 2\n....S...#."));
    const TrapReport report = report_on(level, {{0, 2}, {0, 6}});
    CHECK(report.trap.value().kind == Pocket::Kind::Cage);
    CHECK(label_of(*report.trap) == "holds 3, needs 5");
    CHECK(report.sealed_off == std::vector<Cell>{{0, 0}, {0, 1}, {0, 7}});
    CHECK(report.out_of_reach == std::vector<Cell>{{0, 0}, {0, 1}, {0, 7}, {0, 9}});
    CHECK(label_of(report_on(level, {{0, 0}}).trap.value()) == "longest path 4, needs 5");
}

TEST_CASE("Too Complex is a trap too big") {
    const TrapReport report = report_on("whirlpool", {});
    CHECK(report.trap.value().kind == Pocket::Kind::TooBig);
    check_mentions(explain(report), "too big");
}

TEST_CASE("whatever a report says of a random layout is true") {
    Random random(12);
    std::array<int, 4> kinds{};
    int leaks = 0;
    for (int trial = 0; trial < 400; ++trial) {
        island::Board board = sprinkled_board({7, 9}, 18, random);
        board.settings.target = trial % 40 == 0 ? 44 : 1 + trial % 22;
        board.budget = 4;
        const Level level = make_level(board);
        PitLayout pits = island::water_in_reach(board.ocean);
        random.shuffle(pits);
        pits.resize(std::min<std::size_t>(pits.size(), 4));
        const Score scored = score(level, pits);
        const island::Run& run = scored.run;
        const TrapReport report = find_trap(level, pits, run);
        board = island::with_pits(level.board, pits);
        INFO(island::ocean_text(board));

        for (const int worth : pit_worths(level, pits)) CHECK(worth <= scored.points.value_or(0));
        CHECK(report.trap.has_value() == (scored.points != 0));
        for (const std::optional<Pocket>& pocket : {report.trap, report.roomy}) {
            if (!pocket) continue;
            ++kinds[static_cast<std::size_t>(pocket->kind)];
            std::vector<Cell> path(run.island.begin(),
                                   run.island.begin() + (board.settings.target - pocket->needs));
            path.push_back(pocket->entrance);
            CHECK(pocket->cells == flood_from(path, board));
            CHECK((pocket->longest < pocket->needs) == (pocket->kind != Pocket::Kind::Roomy));
            CHECK(pocket->backtracks <= run.cost.backtracks);
        }
        if (!report.leak) continue;
        ++leaks;
        CHECK(points_of({.board = island::with_pits(board, {&report.leak->gap, 1})}, {}) >
              scored.points);
        const auto gap = std::ranges::find(run.island, report.leak->gap);
        CHECK(*std::prev(gap) == report.leak->from);
        CHECK(std::ranges::count(report.leak->room, *std::next(gap)) == 0);
        const auto door = std::ranges::find_first_of(run.island, report.leak->room);
        CHECK(report.leak->room == flood_from({run.island.begin(), std::next(door)},
                                              island::with_pits(board, {&*gap, 1})));
        CHECK(std::ssize(report.leak->room) < std::distance(door, run.island.end()));
    }
    CHECK(std::ranges::min(kinds) > 0);
    CHECK(leaks > 0);
}

}  // namespace
}  // namespace skerry::test
