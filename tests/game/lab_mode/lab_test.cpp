#include "any_command.hpp"
#include "island/run.hpp"
#include "modes/island/state.hpp"
#include "modes/lab/mapping.hpp"
#include "modes/lab/state.hpp"
#include "shared/mode_rules.hpp"
#include "support/process.hpp"
#include "support/refusal.hpp"
#include "systems.hpp"

namespace skerry::test {
namespace {

namespace lab = game::lab_mode;
using game::Action;

void sweep_with(game::World& world, const island::Settings& settings) {
    game::execute(world, lab::SetRuns{21});
    game::execute(world, lab::SetSettings{settings});
    game::execute(world, Action::Start);
    settle(world);
}

TEST_CASE("the Lab plots what the engine sweeps, and opens the boards behind a point") {
    game::World world(1);
    sweep_with(world, {.target = 40, .step_limit = 1000});
    REQUIRE(game::lab_of(world).series.size() == 1);
    const auto [plan, points] = game::lab_of(world).series[0];
    Progress progress;
    island::Sweep sweep(plan);
    sweep.run_until(plan.runs, 1, progress);
    CHECK(points == sweep.points());

    game::execute(world, game::Arrow{Side::East});
    for (int step = 0; step < 5; ++step) game::execute(world, game::Arrow{Side::East});
    game::execute(world, lab::Open::Typical);
    settle(world);
    CHECK(world.mode == game::Mode::Island);
    CHECK(world.stage().playback.has_value());
    CHECK(island::measure(game::island_of(world).board).cost.ratio() == points[5].ratio.median);
    game::execute(world, lab::Open::Worst);
    CHECK(island::measure(game::island_of(world).board).cost ==
          sweep.results(5)[points[5].worst_run].cost);
}

TEST_CASE("series share their boards, replace their twins, and stop at four") {
    game::World world(2);
    for (const int target : {10, 10, 11, 12, 13}) sweep_with(world, {.target = target});
    const auto& series = game::lab_of(world).series;
    REQUIRE(series.size() == 4);
    CHECK(series[0].plan.board.settings.rng == series[3].plan.board.settings.rng);
    sweep_with(world, {.target = 14});
    check_mentions(world.notice.value().text, "holds 4 series");

    const RngNumber before = series[0].plan.board.settings.rng;
    game::execute(world, Action::Roll);
    settle(world);
    CHECK(series.size() == 4);
    CHECK(series[3].plan.board.settings.rng != before);

    const ScratchFolder scratch;
    game::execute(world, game::SaveFile{scratch / "plot.csv"});
    settle(world);
    CHECK(std::ranges::count(contents_of(scratch / "plot.csv"), '\n') == 1 + 4 * 13);
}

TEST_CASE("a cancelled sweep keeps what it had found") {
    game::World world(3);
    game::execute(world, lab::SetRuns{100'000});
    game::execute(world, Action::Start);
    while (game::lab_of(world).series[0].points.empty()) simulate(world, 0);
    game::execute(world, game::CancelWork{});
    settle(world);
    CHECK(game::lab_of(world).series[0].points[0].runs < 100'000);
    CHECK(!lab::is_sweeping(world));
}

TEST_CASE("the seed map follows the island board, and a click runs from its cell") {
    game::World world(4);
    game::execute(world, game::island_mode::Resize{{9, 9}});
    game::execute(world, lab::Bench::SeedMap);
    settle(world);
    REQUIRE(lab::current_map(world) != nullptr);

    const BoardPoint pit = BoardPoint::middle_of({1, 1});
    game::execute(world, game::BoardPointer{.point = pit, .previous = pit, .secondary = true});
    CHECK(lab::current_map(world) == nullptr);
    settle(world);
    CHECK(!lab::current_map(world)->results[{1, 1}]);

    const ScratchFolder scratch;
    for (const char* const name : {"map.csv", "map.svg"})
        game::execute(world, game::SaveFile{scratch / name});
    settle(world);
    CHECK(std::ranges::count(contents_of(scratch / "map.csv"), '\n') == 1 + 80);
    check_mentions(contents_of(scratch / "map.svg"), "The cost of each seed");

    const Cost mapped = lab::current_map(world)->results[{5, 2}]->cost;
    game::execute(world, game::BoardPointer{.point = BoardPoint::middle_of({5, 2})});
    settle(world);
    CHECK(world.mode == game::Mode::Island);
    const Recording& run = world.stage().replay()->recording();
    CHECK(run.cost_at(run.size()) == mapped);
}

TEST_CASE("no order of commands breaks the Lab") {
    game::World world(5);
    Random random(5);
    game::execute(world, game::island_mode::Resize{{6, 6}});
    for (int turn = 0; turn < 400; ++turn) {
        game::execute(world, any_lab_command(random, world));
        if (random.below(3) == 0) game::execute(world, static_cast<Action>(random.below(7)));
        random.below(3) == 0 ? settle(world) : simulate(world, 0.1);
        check_lab_invariants(world);
        Scene scene{{0, 0, 600, 400}};
        rules_of(world.mode).draw(scene, BoardView(world.stage().board, scene.bounds), world);
    }
}

}  // namespace
}  // namespace skerry::test
