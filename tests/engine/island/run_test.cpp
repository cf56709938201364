#include "island/run.hpp"

#include <set>

#include "island/ocean_file.hpp"
#include "replay/log.hpp"
#include "support/boards.hpp"
#include "support/process.hpp"
#include "support/refusal.hpp"

namespace skerry::island {
namespace {

Board open_sea(GridSize size, Cell seed, const Settings& settings) {
    return {.ocean = {Grid<Terrain>(size), seed}, .settings = settings};
}

/// Counts the calls made with each size of island.
struct CallCounter : NoObserver {
    std::array<int, 30> calls{};
    void ordered(std::span<const CellIndex> island, std::span<const CellIndex> /*candidates*/) {
        ++calls.at(island.size());
    }
};

TEST_CASE("the first calls of an exhaustive search count the self-avoiding walks") {
    // Calls more than eight steps from the seed are made to give up.
    Board board = open_sea({19, 19}, {9, 9}, {.target = 100, .step_limit = max_step_limit});
    PaddedOcean waters(board.ocean);
    CallCounter counter;
    struct CutOff : GrowingIsland<TipEdge, CallCounter> {
        using GrowingIsland::GrowingIsland;
        int depth = 0;
        bool is_doomed() const { return depth > 8; }
        bool add(CellIndex spot) { return ++depth, GrowingIsland::add(spot); }
        bool remove(CellIndex spot) { return --depth, GrowingIsland::remove(spot); }
    } island(waters, {9, 9}, board.settings, counter);
    CHECK_FALSE(grow(island));
    const std::array walks{4, 12, 36, 100, 284, 780, 2172, 5916};
    for (std::size_t steps = 1; steps <= walks.size(); ++steps) {
        CHECK(counter.calls[steps + 1] == walks[steps - 1]);
    }
}

TEST_CASE("an exhaustive search from a corner finds every path through all cells") {
    struct Known {
        int side, paths, adds;
    };
    for (const Known known : {Known{3, 8, 78}, Known{4, 52, 2110}, Known{5, 824, 153744}}) {
        const int cells = known.side * known.side;
        CallCounter counter;
        const Result result =
            search(open_sea({known.side, known.side}, {0, 0},
                            {.target = cells + 1, .precheck = false, .step_limit = 1'000'000}),
                   counter);
        CHECK(result.outcome == Outcome::Fail);
        CHECK(result.cost.adds == known.adds);
        CHECK(result.cost.ratio() == ratio_ceiling);
        CHECK(counter.calls[cells] == known.paths);
    }
}

TEST_CASE("a shuffled tip first traps itself after about 70.8 steps") {
    constexpr int runs = 4000;
    Board board = open_sea({150, 150}, {75, 75}, {.target = 700, .randomize = true});
    board.settings.step_limit = 700;
    board.settings.precheck = false;
    struct UntilTrapped : NoObserver {
        int adds = 0;
        bool trapped = false;
        void step(Step step) {
            trapped = trapped || step.kind() == StepKind::Backtrack;
            adds += trapped ? 0 : 1;
        }
    } observer;
    for (board.settings.rng = 0; board.settings.rng < runs; ++board.settings.rng) {
        observer.trapped = false;
        search(board, observer);
    }
    CHECK(observer.adds / double{runs} == doctest::Approx(70.8).epsilon(0.035));
}

TEST_CASE("the guards") {
    SUBCASE("a target larger than the ocean is an instant FAIL") {
        const Run run = record(open_sea({256, 256}, {0, 0}, {.target = 70'000}));
        CHECK(log_line(run.verdict) == "✘ FAIL: 65,536 cells in reach, 70,000 needed");
        CHECK(run.steps.empty());
    }
    SUBCASE("the limit is reached only by needing one step more") {
        CHECK(measure(open_sea({1, 9}, {0, 0}, {.target = 9, .step_limit = 8})).outcome ==
              Outcome::Success);
        const Run run = record(open_sea({1, 9}, {0, 0}, {.target = 9, .step_limit = 7}));
        CHECK(run.verdict.outcome == Outcome::TooComplex);
        CHECK(run.steps.size() == 7);
    }
    SUBCASE("a recursion past the deepest allowed is refused") {
        test::check_refused(
            [] {
                measure(open_sea({256, 256}, {0, 0}, {.target = max_depth + 1}));
            },
            "5,000");
    }
}

void check_invariants(const Board& board, const Run& run) {
    std::vector<Cell> island{*board.ocean.seed};
    Cost cost;
    bool legal = true;
    for (const Step step : run.steps) {
        if (step.kind() == StepKind::Add) {
            // A candidate is water beside the island, so the island is connected and avoids pits.
            legal = legal && board.ocean.is_water(step.cell()) &&
                    std::ranges::binary_search(candidates_beside(island, board), step.cell());
            island.push_back(step.cell());
            ++cost.adds;
        } else {
            legal = legal && step.cell() == island.back();
            island.pop_back();
            ++cost.backtracks;
        }
    }
    CHECK(legal);
    CHECK(island == run.island);
    CHECK(std::set(island.begin(), island.end()).size() == island.size());
    CHECK(cost == run.cost);
    CHECK(cost.adds - cost.backtracks == std::ssize(island) - 1);
    CHECK(cost.ratio() <= ratio_ceiling);
    CHECK((run.verdict.outcome == Outcome::Success) ==
          (std::ssize(island) == board.settings.target));
}

TEST_CASE("every run keeps the invariants, recorded or not") {
    Random random(1);
    for (int trial = 0; trial < 150; ++trial) {
        const Board board = test::any_board(random);
        INFO(ocean_text(board));
        const Run run = record(board);
        check_invariants(board, run);
        CHECK(measure(board).cost == run.cost);
        CHECK(measure(board).outcome == run.verdict.outcome);
    }
}

TEST_CASE("an rng number gives the same island in every version") {
    const Run run = record(open_sea({5, 5}, {2, 2}, {.target = 5, .randomize = true, .rng = 7}));
    CHECK(log_text(run.steps, run.verdict.outcome) ==
          "▶ ADD (3, 2)\n▶ ADD (4, 2)\n▶ ADD (4, 3)\n▶ ADD (4, 4)\n✓ SUCCESS\n");
}

TEST_CASE("the log equals the reference's, with and without pruning" *
          doctest::skip(!test::shared_file("reference/grow.js"))) {
    const test::ScratchFolder scratch;
    Random random(2);
    for (int trial = 0; trial < 64; ++trial) {
        Board board = test::any_board(random);
        board.settings.randomize = false;
        board.settings.rule = trial % 2 == 0 ? Rule::Tip : Rule::Coast;
        board.settings.look_ahead = trial / 2 % 4 == 1 || trial / 2 % 8 == 3;
        board.settings.fewest_exits = trial / 2 % 4 == 3;
        INFO(ocean_text(board));
        std::vector<std::string> command{"node", *test::shared_file("reference/grow.js"),
                                         scratch.file("ocean.txt", ocean_text(board)), "--log"};
        if (!board.settings.precheck) command.emplace_back("--no-precheck");
        const Run run = record(board);
        CHECK(test::run_program(command).out == log_text(run.steps, run.verdict.outcome));
    }
}

}  // namespace
}  // namespace skerry::island
