#include <doctest/doctest.h>

#include "challenge/catalog.hpp"
#include "game/play.hpp"
#include "modes/challenge/commands.hpp"
#include "modes/island/state.hpp"
#include "modes/maze/state.hpp"
#include "modes/show/commands.hpp"
#include "shared/mode_rules.hpp"
#include "shared/strokes.hpp"
#include "shared/work_files.hpp"
#include "support/process.hpp"
#include "support/refusal.hpp"

namespace skerry::game {
namespace {

using test::send;

struct Launches {
    test::ScratchFolder scratch;

    /// A window that is killed two seconds after its last command.
    void killed_after(std::initializer_list<Command> commands) const {
        World world(1, scratch.path());
        send(world, commands);
        test::let_pass(world, 2, 4);
    }
    island::Board next_board() const { return island_of(World(2, scratch.path())).board; }
    maze_mode::MazeDocument next_maze() const {
        World world(2, scratch.path());
        send(world, {Mode::Maze});
        return maze_of(world).document;
    }
    std::vector<Path> copies(std::string_view mode) const {
        return WorkFiles(scratch.path(), mode).copies();
    }
};

const island_mode::Paint top_line{{0, 0}, {0, 9}};
const island_mode::Paint second_line{{1, 0}, {1, 9}};

bool has_line(const island::Board& board, const island_mode::Paint& line) {
    return std::ranges::all_of(cells_between(line.from, line.to, board.ocean.size()),
                               [&](Cell cell) { return !board.ocean.is_water(cell); });
}

TEST_CASE_FIXTURE(Launches, "an ocean and its settings come back after a kill, or a close") {
    const island::Settings settings{.target = 77, .rng = 5, .precheck = false, .look_ahead = true};
    killed_after({top_line, island_mode::SetSettings{settings}});
    CHECK(has_line(next_board(), top_line));
    CHECK(next_board().settings == settings);

    World world(1, scratch.path());
    execute(world, second_line);
    leave(world);
    CHECK(next_board() == island_of(world).board);
}

TEST_CASE_FIXTURE(Launches, "looking, and a show, keep nothing") {
    killed_after({Mode::Maze, Mode::Island, show::Begin{}, show::Next{}, show::Next{}});
    CHECK(copies("island").empty());
    CHECK(copies("maze").empty());
}

TEST_CASE_FIXTURE(Launches, "opening a file destroys no work") {
    const OpenFile cove{scratch.file("cove.txt", "S...\n....\n")};
    killed_after({top_line, cove});
    CHECK(has_line(next_board(), top_line));
    CHECK(next_board().ocean.size() == island::default_ocean_size);

    // Once the file has been changed it is work too, and Undo leads to what was before it.
    killed_after({cove, island_mode::Paint{{1, 1}, {1, 1}}});
    World world(3, scratch.path());
    CHECK(island_of(world).board.ocean.size() == GridSize{2, 4});
    send(world, {Action::Undo});
    CHECK(island_of(world).board.ocean.size() == island::default_ocean_size);
    CHECK(has_line(island_of(world).board, top_line));
}

TEST_CASE_FIXTURE(Launches, "two windows keep their work side by side") {
    World first(1, scratch.path());
    World second(2, scratch.path());
    send(first, {top_line});
    send(second, {second_line});
    leave(first);
    leave(second);

    World third(3, scratch.path());
    CHECK(island_of(third).board == island_of(second).board);
    send(third, {Action::Undo});
    CHECK(island_of(third).board == island_of(first).board);
}

TEST_CASE_FIXTURE(Launches, "a window keeps one copy however often it changes, and old ones go") {
    World world(1, scratch.path());
    for (int size = 3; size < 8; ++size) {
        send(world, {island_mode::Resize{{size, size}}});
        test::let_pass(world, 1, 4);
    }
    CHECK(copies("island").size() == 1);
    for (int size = 10; size < 40; ++size) killed_after({island_mode::Resize{{size, size}}});
    CHECK(copies("island").size() == WorkFiles::most_copies + 1);
    CHECK(next_board().ocean.size() == GridSize{39, 39});
}

TEST_CASE_FIXTURE(Launches, "a damaged copy is passed over, wherever it is cut or garbled") {
    killed_after({top_line, Mode::Maze, Action::Roll, Mode::Challenge, Action::Clear});
    killed_after({second_line, maze_mode::Generate{{3, 4}, &maze::default_generator(), 1},
                  challenge_mode::SetDraft{{"Cove", 3, 20}}});
    Random random(3);
    for (const Mode mode : {Mode::Island, Mode::Maze, Mode::Challenge}) {
        const Path newest = copies(rules_of(mode).name).back();
        const std::string whole = test::contents_of(newest);
        for (int trial = 0; trial < 30; ++trial) {
            std::string damaged = whole;
            const std::size_t at = random.below(static_cast<std::uint32_t>(whole.size()));
            if (trial % 2 == 0) damaged.resize(at);
            if (trial % 2 == 1) damaged[at] = static_cast<char>(random.bits());
            std::ofstream(newest, std::ios::binary) << damaged;

            World world(2, scratch.path());
            execute(world, mode);
            CHECK(has_line(island_of(world).board, top_line));
            if (trial % 2 == 0 && mode != Mode::Island) {
                test::check_mentions(world.notice.value().text, "could not be brought back");
            }
        }
        write_file(newest, whole);
    }
}

TEST_CASE_FIXTURE(Launches, "a maze comes back with its edits, ends, loops and shape") {
    using namespace maze_mode;
    World world(1, scratch.path());
    send(world, {Outline::Heart, SetBraid{40}, PlaceEnd{End::Start, {15, 20}}});
    const auto check_is_back = [&] {
        leave(world);
        const MazeDocument& left = maze_of(world).document;
        const MazeDocument back = next_maze();
        CHECK(*back.maze == *left.maze);
        CHECK(*back.unbraided == *left.unbraided);
        CHECK(*back.recipe.mask == *left.recipe.mask);
        CHECK(recipe_text(back.recipe) == recipe_text(left.recipe));
        CHECK(back.ends.same_cells(left.ends));
        CHECK(back.edited == left.edited);
        CHECK((back.draft ? *back.draft : maze::Mask()) ==
              (left.draft ? *left.draft : maze::Mask()));
    };
    check_is_back();
    send(world, {Tool::Walls, BoardPointer{.point = {15.5F, 20.9F}}});
    REQUIRE(maze_of(world).document.edited);
    check_is_back();
    send(world, {Outline::Painted, BoardPointer{.point = {1, 1}}});
    check_is_back();
}

TEST_CASE_FIXTURE(Launches, "a large maze comes back on a worker") {
    const GridSize size{1500, 1500};
    killed_after({maze_mode::Generate{size, &maze::default_generator(), 1}});
    World world(2, scratch.path());
    execute(world, Mode::Maze);
    CHECK(maze_of(world).document.maze->size() != size);
    settle(world);
    CHECK(maze_of(world).document.maze->size() == size);
}

TEST_CASE_FIXTURE(Launches, "the level in the editor comes back, and so do pits left on a level") {
    using namespace challenge_mode;
    const Draft draft{"Cove", 3, 21};
    const Cell pit = neighbour(challenge::shipped_levels()[0].best->pits.front(), Side::East);
    killed_after({Mode::Challenge, BoardPointer{.point = BoardPoint::middle_of(pit)},
                  Show{Screen::Editor}, SetDraft{draft}, Mode::Island, top_line, Mode::Challenge});
    World world(2, scratch.path());
    send(world, {Mode::Challenge});
    CHECK(challenge_of(world).screen == Screen::Editor);
    CHECK(challenge_of(world).draft == draft);
    CHECK(challenge_of(world).pits == std::vector{pit});
}

TEST_CASE_FIXTURE(Launches, "playing on in a second window spares the first one's draft") {
    using namespace challenge_mode;
    const Draft draft{"Cove", 3, 21};
    World second(1, scratch.path());
    send(second, {Mode::Challenge});
    killed_after({Show{Screen::Editor}, SetDraft{draft}});
    const Cell pit = challenge::shipped_levels()[0].best->pits.front();
    send(second, {BoardPointer{.point = BoardPoint::middle_of(pit)}});
    leave(second);
    REQUIRE(copies("challenge").size() == 2);

    World third(2, scratch.path());
    send(third, {Mode::Challenge});
    CHECK(challenge_of(third).draft == draft);
}

TEST_CASE_FIXTURE(Launches, "work of format 1 opens") {
    std::filesystem::create_directory(scratch / "work");
    scratch.file("work/island-1-1.txt", "skerry work 1, 15 bytes\ntarget: 2\n\nS.#\n");
    const std::string maze =
        R"({"algorithm":"prim","blocks":false,"braid":0.0,"edited":true,"file":"","rng":4,)"
        R"("goals":{"cells":[[1,1]],"reason":"placed by you"},"size":"2x2","suggested":false,)"
        R"("start":{"cells":[],"reason":""}})"
        "\n2x2 3010\n\n\n";
    scratch.file("work/maze-1-1.txt",
                 fmt::format("skerry work 1, {} bytes\n{}", maze.size(), maze));
    const std::string level =
        R"({"draft":{"budget":3,"target":21,"title":"Cove"},"draft edits":2,"in editor":false,)"
        R"("pits":{"harbour":[[1,3]]}})";
    scratch.file("work/challenge-1-1.txt",
                 fmt::format("skerry work 1, {} bytes\n{}", level.size(), level));
    World world(1, scratch.path());
    send(world, {Mode::Challenge});
    CHECK(challenge_of(world).draft == challenge_mode::Draft{"Cove", 3, 21});
    CHECK(challenge_of(world).pits == std::vector{Cell{1, 3}});
    CHECK(next_board().ocean.pit_count() == 1);
    const maze_mode::MazeDocument document = next_maze();
    CHECK(document.maze->is_open({1, 1}, Side::West));
    CHECK_FALSE(document.maze->is_open({1, 1}, Side::North));
    CHECK(document.ends.goals.cells == std::vector{Cell{1, 1}});
}

TEST_CASE("work that cannot be kept is mentioned once, and the window then rests") {
    const test::ScratchFolder scratch;
    World world(1, scratch / "gone");
    send(world, {top_line});
    test::let_pass(world, 2, 4);
    test::check_mentions(world.notice.value().text, "not being kept");
    CHECK_FALSE(world.keeping.look_in);
    send(world, {second_line});
    test::let_pass(world, 2, 4);
    CHECK_FALSE(world.notice);
}

}  // namespace
}  // namespace skerry::game
