#include <doctest/doctest.h>

#include "game/play.hpp"
#include "island/run.hpp"
#include "modes/island/examples.hpp"
#include "modes/island/runs.hpp"
#include "modes/island/state.hpp"

namespace skerry::game::island_mode {
namespace {

using test::send;
using Phase = BoardPointer::Phase;

BoardPointer pointer(Phase phase, Cell at, Cell from) {
    return {phase, BoardPoint::middle_of(at), BoardPoint::middle_of(from)};
}

void check_shows_its_result(const World& world) {
    REQUIRE(world.stage().at_end());
    CHECK(world.stage().replay()->cost() == island::measure(island_of(world).board).cost);
    CHECK_FALSE(world.stage().playback->moving());
}

TEST_CASE("from every cell of a first sea, one click brings a backtrack within five seconds") {
    for (const island::Board& sea : welcome_seas()) {
        for_each_cell(sea.ocean.size(), [&](Cell cell) {
            if (!sea.ocean.is_water(cell)) return;
            World world(1);
            send(world, {LoadBoard{sea}, pointer(Phase::Press, cell, cell)});
            test::let_pass(world, 5, 4);
            CHECK(world.stage().replay()->cost().backtracks > 0);
            CHECK(world.stage().replay()->recording().verdict().outcome == Outcome::Success);
        });
    }
}

TEST_CASE("the first sea suits the window, and never replaces work") {
    const GridSize upright = welcome_sea({370, 550}).ocean.size();
    const GridSize wide = welcome_sea({850, 560}).ocean.size();
    CHECK(upright.rows > upright.cols);
    CHECK(wide.cols > wide.rows);
    CHECK(welcome_sea({750, 210}).ocean.size().rows < upright.rows);

    World world(1);
    send(world, {Paint{{0, 0}, {0, 0}}, Welcome{{370, 550}}});
    CHECK(island_of(world).board.ocean.pit_count() == 1);
    send(world, {Action::Clear});
    CHECK(island_of(world).board.ocean.size() == upright);
}

TEST_CASE("an opened board waits for Play, and then follows each edit within its frame") {
    World world(1);
    send(world, {LoadBoard{examples()[1].board}});
    CHECK_FALSE(world.stage().playback);

    const Cell seed = *island_of(world).board.ocean.seed;
    const Cell beside = neighbour(seed, Side::West);
    for (const game::Command& edit :
         std::initializer_list<game::Command>{Paint{beside, beside}, Sprinkle{}, Action::Undo,
                                              Action::Undo, pointer(Phase::Drag, beside, seed)}) {
        execute(world, edit);
        simulate(world, 0);
        check_shows_its_result(world);
    }
    send(world, {Transport::TogglePlay});
    CHECK(world.stage().replay()->position() == 0);
    CHECK(world.stage().playback->playing);
}

TEST_CASE("a run too dear for a frame regrows on a worker") {
    World world(1, std::nullopt, Executor(Executor::Threads::None));
    island::Board board = examples()[4].board;
    execute(world, LoadBoard{board});
    board.settings.step_limit *= 2;
    execute(world, SetSettings{board.settings});
    simulate(world, 0);
    CHECK_FALSE(world.stage().playback);
    settle(world);
    check_shows_its_result(world);
}

TEST_CASE("the best ratio is that of a success, and a stroke leaves one past run") {
    World world(1);
    const State& state = island_of(world);
    send(world, {LoadBoard{examples()[1].board, true}});
    CHECK_FALSE(state.best);  // it would spoil the ending
    send(world, {Transport::ToEnd});
    const PastRun first = state.best.value();

    send(world, {UndoGroup{true}});
    for (const Side side : all_sides) {
        const Cell wall = neighbour(*state.board.ocean.seed, side);
        send(world, {Paint{wall, wall}});
    }
    send(world, {UndoGroup{false}});
    CHECK(state.past_runs.size() == 2);
    CHECK(state.past_runs.back().result.outcome == Outcome::Fail);
    CHECK(state.best->result.outcome == Outcome::Success);
    CHECK(state.best->result.cost.ratio() >= first.result.cost.ratio());
}

}  // namespace
}  // namespace skerry::game::island_mode
