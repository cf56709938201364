#include "island/sweep.hpp"

#include <cmath>

#include "island/draw/sweep_plot.hpp"
#include "island/run.hpp"
#include "island/seed_map.hpp"
#include "support/boards.hpp"
#include "support/refusal.hpp"

namespace skerry::test {
namespace {

std::vector<island::SweepPoint> swept(const island::SweepPlan& plan, int threads = 2) {
    Progress progress;
    island::Sweep sweep(plan);
    sweep.run_until(plan.runs, threads, progress);
    return sweep.points();
}

island::SweepPlan quick_plan() {
    return {{.settings = {.target = 40, .randomize = true, .rng = 5, .step_limit = 400}},
            {0, 20, 37.5},
            101};
}

TEST_CASE("a sweep reproduces the known table within sampling error") {
    struct Column {
        double density, backtracks, ratio, fail, too_complex;
    };
    constexpr std::array<Column, 4> table{
        {{0, 0, 0, 0, 0.4}, {10, 4, 3.7, 0, 0.8}, {25, 34, 20, 1.9, 4.3}, {35, 440, 45, 16, 25}}};
    constexpr int runs = 1000;
    // Three standard errors, and the table's rounding.
    const auto error_of = [](double percent) {
        return 3 * std::sqrt(std::max(percent, 0.05) * (100 - percent) / runs) + 0.02 * percent;
    };
    for (const Column& known : table) {
        CAPTURE(known.density);
        const auto point =
            swept({{.settings = {.target = 100, .rng = 1}}, {known.density}, runs})[0];
        CHECK(std::abs(point.percent(Outcome::Fail) - known.fail) <= error_of(known.fail));
        CHECK(std::abs(point.percent(Outcome::TooComplex) - known.too_complex) <=
              error_of(known.too_complex));
        CHECK(std::abs(point.ratio.median - known.ratio) <= 0.1 * known.ratio);
        // Where costs run from tens to tens of thousands, their median is a loose figure.
        const double slack = known.backtracks > 100 ? 1.6 : 1.15;
        CHECK(point.median_backtracks <= known.backtracks * slack);
        CHECK(point.median_backtracks >= known.backtracks / slack);
    }
}

TEST_CASE("neither threads, pauses nor the other densities change a sweep") {
    island::SweepPlan plan = quick_plan();
    const auto points = swept(plan, 1);
    CHECK(swept(plan, 7) == points);

    Progress progress;
    island::Sweep paused(plan);
    CHECK(paused.points().empty());
    for (const int runs : {1, 1, 34, 5000}) paused.run_until(runs, 3, progress);
    CHECK(paused.points() == points);

    plan.densities = {20};
    CHECK(swept(plan)[0] == points[1]);
    ++plan.board.settings.rng;
    CHECK(swept(plan)[0] != points[1]);
}

TEST_CASE("a run's board follows from its number") {
    const island::SweepPlan plan = quick_plan();
    Progress progress;
    island::Sweep sweep(plan);
    sweep.run_until(plan.runs, 2, progress);
    for (int number = 0; number < plan.runs; ++number) {
        const island::Board board = sweep_board(plan.board, 20, number);
        CHECK(board.ocean.pit_count() == 120);
        CHECK(board.ocean.is_water(board.ocean.seed.value()));
        CHECK(island::record(board).cost == sweep.results(1)[number].cost);
    }
    const island::SweepPoint point = sweep.points()[1];
    CHECK(sweep.results(1)[point.typical_run].cost.ratio() == point.ratio.median);
    for (const island::Result& result : sweep.results(1)) {
        CHECK(result.cost.backtracks <= sweep.results(1)[point.worst_run].cost.backtracks);
    }
}

TEST_CASE("quartiles and medians are read off between the nearest runs") {
    const std::vector<island::Result> results{{Outcome::Success, {9, 1}},
                                              {Outcome::TooComplex, {6, 4}},
                                              {Outcome::Fail, {0, 0}},
                                              {Outcome::Success, {8, 2}}};
    const island::SweepPoint point = island::summarise(5, results);
    CHECK(point.ratio == island::Quartiles{7.5, 15, 25});
    CHECK(point.median_backtracks == 1.5);
    CHECK(point.endings == std::array{2, 1, 1});
    CHECK(point.worst_run == 1);
}

TEST_CASE("a sweep past its limits is refused, and a cancelled one stops") {
    island::SweepPlan plan = quick_plan();
    Progress progress;
    progress.cancel();
    CHECK_THROWS_AS(island::Sweep(plan).run_until(plan.runs, 2, progress), Cancelled);

    plan.runs = island::max_sweep_runs;
    plan.densities.resize(21);
    check_refused([&] { check_plan(plan); }, "20,000,000 runs in all");
    plan.densities.resize(102);
    check_refused([&] { check_plan(plan); }, "101 densities");
    plan = {{{Grid<island::Terrain>({2, 2}, island::Terrain::Pit)}}};
    check_refused([&] { check_plan(plan); }, "no water");
}

TEST_CASE("a seed map holds the run from every water cell") {
    Random random(8);
    for (int trial = 0; trial < 10; ++trial) {
        island::Board board = any_board(random);
        Progress progress;
        const island::SeedMap map = island::map_seeds(board, 3, progress);
        std::array<int, 3> endings{};
        for_each_cell(board.ocean.size(), [&](Cell cell) {
            REQUIRE(map.results[cell].has_value() == board.ocean.is_water(cell));
            if (!map.results[cell]) return;
            board.ocean.seed = cell;
            const auto [outcome, cost] = island::measure(board);
            CHECK(map.results[cell]->cost == cost);
            ++endings[static_cast<std::size_t>(outcome)];
            if (outcome != Outcome::Success) return;
            CHECK(cost.backtracks >= map.results[map.cheapest.value()]->cost.backtracks);
            CHECK(cost.backtracks <= map.results[map.dearest.value()]->cost.backtracks);
        });
        CHECK(map.endings == endings);
    }
}

TEST_CASE("a plot names its series by what differs, and finds the point under each mark") {
    std::vector<island::SweepSeries> all{{quick_plan()}, {quick_plan()}};
    all[1].plan.board.settings.look_ahead = true;
    for (island::SweepSeries& series : all) series.points = swept(series.plan);
    CHECK(series_name(all, 0) == "plain");
    CHECK(series_name(all, 1) == "look ahead");

    Scene scene{{0, 0, 800, 600}};
    const SweepPlot plot(all, scene.bounds);
    const PlotPick pick{1, 2};
    plot.draw(scene, dark_palette, pick);
    const auto ring = std::ranges::find_if(scene.shapes, [](const Shape& shape) {
        return std::holds_alternative<Box>(shape) && std::get<Box>(shape).outline > 0;
    });
    REQUIRE(ring != scene.shapes.end());
    CHECK(plot.point_near(std::get<Box>(*ring).rect.centre()) == pick);
    CHECK(!plot.point_near({0, 0}));
}

}  // namespace
}  // namespace skerry::test
