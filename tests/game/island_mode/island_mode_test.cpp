#include "core/text.hpp"
#include "game/play.hpp"
#include "island/ocean_file.hpp"
#include "island/run.hpp"
#include "modes/challenge/state.hpp"
#include "modes/island/examples.hpp"
#include "modes/island/runs.hpp"
#include "modes/island/state.hpp"
#include "replay/log.hpp"
#include "shared/documents.hpp"
#include "shared/strokes.hpp"
#include "support/process.hpp"
#include "support/refusal.hpp"

namespace skerry::game::island_mode {
namespace {

using test::let_pass;
using test::send;

LoadBoard start_example(std::string_view name) {
    return {row_named(examples(), name, "example").board, true};
}

BoardPointer press_on(Cell cell, bool secondary = false, bool shift = false) {
    return {BoardPointer::Phase::Press, BoardPoint::middle_of(cell), {}, secondary, shift};
}

BoardPointer drag_over(Cell from, Cell to) {
    return {BoardPointer::Phase::Drag, BoardPoint::middle_of(to), BoardPoint::middle_of(from)};
}

TEST_CASE("a stroke has no gaps, in any direction") {
    Random random(7);
    for (int trial = 0; trial < 200; ++trial) {
        const auto any_cell = [&] {
            return Cell{static_cast<int>(random.below(30)), static_cast<int>(random.below(30))};
        };
        const Cell from = any_cell();
        const Cell to = any_cell();
        const std::vector<Cell> cells = cells_between(from, to, {30, 30});
        CHECK(cells.front() == from);
        CHECK(cells.back() == to);
        CHECK(std::ssize(cells) == 1 + std::abs(to.row - from.row) + std::abs(to.col - from.col));
    }
}

TEST_CASE("a drag is one edit, spares the seed, and erases when it starts on a pit") {
    World world(1);
    const island::Ocean& ocean = island_of(world).board.ocean;
    send(world, {press_on({5, 5}), SetPitPlacement{true}, UndoGroup{true}, press_on({5, 0}),
                 drag_over({5, 0}, {5, 9}), drag_over({5, 9}, {-4, 9}), UndoGroup{false}});
    CHECK(ocean.pit_count() == 14);
    CHECK(ocean.is_water({5, 5}));
    send(world, {press_on({5, 0}), drag_over({5, 0}, {5, 2})});
    CHECK(ocean.pit_count() == 11);
    send(world, {press_on({5, 3}, true)});
    CHECK(ocean.pit_count() == 11);
    send(world, {Action::Undo, Action::Undo, Action::Undo});
    CHECK(ocean.pit_count() == 0);
    CHECK(ocean.seed == Cell{5, 5});
}

TEST_CASE("Shift-click draws a line from the last click") {
    World world(1);
    send(world, {SetPitPlacement{true}, press_on({2, 2}), press_on({2, 9}, false, true)});
    CHECK(island_of(world).board.ocean.pit_count() == 8);
}

TEST_CASE("Reset keeps the pits, and Clear can be undone") {
    World world(1);
    send(world, {start_example("pits"), Transport::ToEnd, Action::Reset});
    const island::Board board = island_of(world).board;
    CHECK(board.ocean.pit_count() == 150);
    CHECK_FALSE(world.stage().playback);
    CHECK(world.stage().log_heading == reset_line);
    send(world, {Action::Clear});
    CHECK(island_of(world).board.ocean == island::Ocean{});
    send(world, {Action::Undo});
    CHECK(island_of(world).board == board);
    send(world, {Action::Redo});
    CHECK_FALSE(island_of(world).board.ocean.seed);
}

TEST_CASE("speed is in steps a second, whatever the refresh rate") {
    for (const int refresh : {30, 60, 144}) {
        World world(1);
        send(world, {SetSpeed{1}, start_example("pits")});
        let_pass(world, 5, refresh);
        CHECK(world.stage().playback->clock.steps == doctest::Approx(2.5));
        send(world, {SetSpeed{10}});
        let_pass(world, 1, refresh);
        CHECK(world.stage().replay()->position() == 62);
    }
}

TEST_CASE("an edit ends the run, even one that is still being recorded") {
    World world(1);
    LoadBoard long_run = start_example("too-complex");
    long_run.board.settings.step_limit *= 2;  // so that it goes to a worker
    execute(world, long_run);
    send(world, {SetSettings{{.target = 3}}});
    CHECK(world.stage().replay()->recording().size() == 2);
    CHECK_FALSE(island_of(world).too_complex_screen);
}

TEST_CASE("Too Complex is on screen within three seconds, even at the slowest speed") {
    World world(1);
    send(world, {SetSpeed{1}, start_example("too-complex")});
    let_pass(world, 2);
    CHECK(shows_too_complex(world));
    CHECK(island_of(world).remedies.size() == 5);
    send(world, {CloseTooComplex{.watch = true}});
    CHECK(world.stage().replay()->position() == 0);
    CHECK(world.stage().replay()->recording().size() == 150'000);
}

TEST_CASE("the examples end as their titles say, and an idle world asks for no frames") {
    const std::array outcomes{Outcome::Success, Outcome::Success,    Outcome::Success,
                              Outcome::Fail,    Outcome::TooComplex, Outcome::Success};
    REQUIRE(examples().size() == outcomes.size());
    World world(1);
    for (std::size_t index = 0; index < outcomes.size(); ++index) {
        send(world, {LoadBoard{examples()[index].board, true}, Transport::ToEnd});
        CHECK(island_of(world).past_runs.back().result.outcome == outcomes[index]);
    }
    CHECK(island_of(world).past_runs.size() == past_runs_kept);
    let_pass(world, 9);
    CHECK(is_lively(world));  // the waves
    let_pass(world, 2);
    CHECK_FALSE(is_lively(world));

    send(world, {start_example("pits")});
    let_pass(world, 2);
    CHECK(world.stage().replay()->cost().backtracks > 0);
}

TEST_CASE("a bad file leaves the board as it was, and two saves at once both arrive") {
    const test::ScratchFolder scratch;
    World world(1);
    send(world, {start_example("ring")});
    const island::Board board = island_of(world).board;
    send(world, {OpenFile{scratch.file("bad.txt", "target: 3\n..S\n.x.\n")}});
    test::check_mentions(world.notice->text, "bad.txt: line 3");
    CHECK(island_of(world).board == board);

    execute(world, SaveFile{scratch / "ring.svg"});
    send(world, {SaveFile{scratch / "ring.txt"}});
    CHECK(island::open_ocean(scratch / "ring.txt") == board);
    test::check_mentions(test::contents_of(scratch / "ring.svg"), board.title);

    send(world, {CopyCode{}, Action::Clear});
    send(world, {PasteCode{*world.for_clipboard}});
    CHECK(island_of(world).board.ocean == board.ocean);
}

TEST_CASE("a save outlasts closing the window") {
    const test::ScratchFolder scratch;
    {
        World world(1);
        send(world, {start_example("ring")});
        execute(world, SaveFile{scratch / "ring.gif"});
    }
    CHECK(test::contents_of(scratch / "ring.gif").starts_with("GIF89a"));
}

TEST_CASE("reading a level here and now leaves its proof to the worker") {
    const test::ScratchFolder scratch;
    World world(1);
    read_file_for_world({scratch.file("level.txt", "target: 5\nbudget: 1\n...\n.S.\n...\n")},
                        0)(world);
    CHECK(world.mode == Mode::Challenge);
    CHECK_FALSE(world.jobs.idle());
    settle(world);
    CHECK(challenge_of(world).level().board.ocean.size() == GridSize{3, 3});
    CHECK(challenge_of(world).level().best);
}

TEST_CASE("a pasted code opens in the mode that it was copied from") {
    World world(1);
    for (const Mode mode : {Mode::Challenge, Mode::Island}) {
        send(world, {mode, CopyCode{}, Mode::Lab});
        send(world, {PasteCode{*world.for_clipboard}});
        CHECK(world.mode == mode);
    }
}

}  // namespace
}  // namespace skerry::game::island_mode
