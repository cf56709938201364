#include "game/maze_mode/any_command.hpp"
#include "game/maze_mode/maze_play.hpp"
#include "modes/island/commands.hpp"
#include "modes/maze/draw.hpp"
#include "modes/maze/runs.hpp"
#include "modes/maze/state.hpp"
#include "replay/calls.hpp"

namespace skerry::game::maze_mode {
namespace {

// The goal is on an island of wall, which a hand on the outer wall never touches.
constexpr std::string_view goal_in_the_open =
    "#######\n#S    #\n#     #\n#  E  #\n#     #\n#     #\n#######\n";

maze::Route shortest_route(const World& world) {
    const MazeDocument& document = maze_of(world).document;
    Progress unwatched;
    return maze::solve(*document.maze, maze::default_solver(), document.ends.start.cells.at(0),
                       document.ends.goals.cells, unwatched)
        .route.value_or(maze::Route{});
}

TEST_CASE("the mode opens on a maze being carved, which has no ends") {
    World world(1);
    send(world, {Mode::Maze});
    CHECK(is_carving(world));
    CHECK(maze_of(world).document.ends.same_cells({}));
    test::let_pass(world, 21, 10);
    CHECK(world.stage().at_end());

    send(world, {SetSpeed{1}, Action::Roll});
    test::let_pass(world, 4, 10);
    CHECK(world.stage().replay()->position() == 2);
}

TEST_CASE("every algorithm carves the engine's maze, and every solver finds its one way") {
    World world(1);
    Progress unwatched;
    for (const maze::Generator& generator : maze::generators()) {
        send(world, {Generate{{6, 9}, &generator, 3}});
        REQUIRE(is_carving(world));
        CHECK(*maze_of(world).document.maze == maze::generate({6, 9}, generator, 3, unwatched));
        for (const maze::Solver& solver : maze::solvers()) {
            send(world, {Solve{&solver}});
            CHECK(shown_way(world) == nullptr);
            send(world, {Transport::ToEnd});
            CHECK(shortest_route(world).end == Cell{5, 8});
            CHECK(shown_way(world)->length == shortest_route(world).length());
        }
    }
    CHECK(maze_of(world).recent.size() == recent_mazes_kept);
}

TEST_CASE("the solution follows a dragged end, and the drag is one step of undo") {
    for (const int side : {8, 300}) {  // the larger is surveyed on the worker
        World world(1);
        send(world, {generate({side, side}), press_on({0, 0}), press_on({side - 1, 7})});
        CHECK(shown_way(world) == nullptr);
        send(world, {Option::Solution, UndoGroup{true}, press_on({side - 1, 7})});
        for (int col = 6; col >= 0; --col) execute(world, drag_over({2, col + 1}, {2, col}));
        send(world, {UndoGroup{false}});
        CHECK(shown_way(world)->goal == Cell{2, 0});
        CHECK(shown_way(world)->length == shortest_route(world).length());
        send(world, {Action::Undo});
        CHECK(shown_way(world)->goal == Cell{side - 1, 7});
    }
}

TEST_CASE("suggested ends span the longest path, of this maze and the next") {
    World world(1);
    send(world, {generate({9, 9}), Option::Suggested});
    for (const game::Command& change :
         std::initializer_list<game::Command>{Action::Roll, SetBraid{50}, Outline::Ring}) {
        send(world, {change});
        CHECK(shortest_route(world).length() == maze_of(world).survey.figures->longest);
    }
}

TEST_CASE("an end in a wall is refused, and a wall follower says when it circles") {
    World world(1);
    send(world, {load(goal_in_the_open), press_on({0, 0})});
    check_notice(world, "is in a wall");
    CHECK(maze_of(world).document.ends.start_cell() == Cell{1, 1});
    send(world, {Solve{&maze::solver_named("wall-follower")}, Transport::ToEnd});
    check_hint(world, "going in circles");
    send(world, {load("#S#E#\n"), Action::Start, Transport::ToEnd});
    check_hint(world, "no way through");
}

TEST_CASE("walls are flipped, tunnelled through and built along, and undone") {
    World world(1);
    send(world, {generate({6, 6}), Tool::Walls});
    const maze::Maze before = *maze_of(world).document.maze;
    const auto east_open = [&](Cell cell) {
        return maze_of(world).document.maze->is_open(cell, Side::East);
    };
    const BoardPointer on_wall = press_at({2.5F, 0.95F});
    if (east_open({2, 0})) send(world, {on_wall});
    send(world, {UndoGroup{true}, on_wall, drag_over({2, 0}, {2, 9}), UndoGroup{false}});
    for (int col = 0; col < 5; ++col) CHECK(east_open({2, col}));
    send(world, {UndoGroup{true}, on_wall,
                 BoardPointer{BoardPointer::Phase::Drag, {6, 1}, {2.4F, 1}}, UndoGroup{false}});
    for (int row = 2; row < 6; ++row) CHECK_FALSE(east_open({row, 0}));
    while (maze_of(world).document.edited) send(world, {Action::Undo});
    CHECK(*maze_of(world).document.maze == before);

    send(world, {load("#S#E#\n"), press_on({0, 2}), press_on({0, 1})});
    CHECK(maze_of(world).survey.shortest->length == 2);
}

TEST_CASE("no edit is lost while a large maze is being copied") {
    World world(1);
    send(world, {generate({300, 300}, "binary-tree"), Tool::Walls});
    const maze::Maze before = *maze_of(world).document.maze;
    execute(world, UndoGroup{true});
    for (int col = 0; col < 20; ++col)
        execute(world, press_at({9.5F, static_cast<float>(col) + 0.9F}));
    send(world, {UndoGroup{false}});
    for (int col = 0; col < 20; ++col) {
        CHECK(maze_of(world).document.maze->is_open({9, col}, Side::East) !=
              before.is_open({9, col}, Side::East));
    }
    send(world, {Action::Undo});
    CHECK(*maze_of(world).document.maze == before);
}

TEST_CASE("braid only adds loops to the maze on the board, and takes them out again") {
    World world(1);
    send(world, {generate({10, 10}, "prim"), PlaceEnd{End::Start, {1, 1}}});
    const maze::Maze before = *maze_of(world).document.maze;
    send(world, {SetBraid{100}});
    CHECK(maze_of(world).survey.figures->dead_ends == 0);
    CHECK(maze_of(world).document.ends.start_cell() == Cell{1, 1});
    send(world, {SetBraid{0}});
    CHECK(*maze_of(world).document.maze == before);
}

TEST_CASE("a walk stops at walls, and is compared with the solver") {
    World world(1);
    send(world, {generate({5, 5}), Tool::Walk, Arrow{Side::North}});
    CHECK(maze_of(world).walk->moves == 0);
    const maze::Route route = shortest_route(world);
    send(world, {Arrow{route.moves[0]}, Arrow{opposite(route.moves[0])}});
    for (const Side move : route.moves) send(world, {Arrow{move}});
    CHECK(maze_of(world).walk->trail == route.cells());
    check_hint(world,
               fmt::format("{} moves; the shortest way is {}", route.length() + 2, route.length()));
    send(world, {Action::Start, Transport::ToEnd});
    check_hint(world, fmt::format("You took {}", route.length() + 2));
}

TEST_CASE("a painted shape and an island become mazes, with an algorithm that can") {
    World world(1);
    send(world, {generate({5, 5}, "eller"), Outline::Island});
    check_notice(world, "no island");
    send(world, {Outline::Painted, Action::Start});
    check_notice(world, "Paint a shape first");
    send(world, {press_on({5, 5}), drag_over({5, 5}, {5, 14}), Action::Start});
    check_hint(world, "Eller needs a whole rectangle");
    send(world, {Carve{{.size = maze_of(world).recipe.size}}});
    CHECK(maze_of(world).survey.figures->cells == 3 * 12);

    send(world, {island_mode::PlaceSeed{{10, 10}}, Action::Start, Outline::Island});
    CHECK(maze_of(world).survey.figures->cells == 50 * 3 * 3);
}

TEST_CASE("a large maze is shown finished, and undo keeps only what fits") {
    World world(1);
    send(world, {generate({1500, 1500}, "binary-tree")});
    CHECK_FALSE(world.stage().playback);
    for (int col = 0; col < 100; ++col) execute(world, PlaceEnd{End::Start, {0, col}});
    std::size_t undone = 0;
    for (; maze_of(world).history.can_undo(); ++undone) execute(world, Action::Undo);
    CHECK(undone == most_undo_bytes / (1500 * 1500));
}

TEST_CASE("a result never lands on a board that has changed since") {
    World world(1);
    send(world, {generate({300, 300})});
    execute(world, Solve{&maze::default_solver()});
    execute(world, generate({400, 400}));
    send(world, {load(goal_in_the_open)});
    CHECK(maze_of(world).document.file_name == "typed.txt");
    CHECK_FALSE(maze_of(world).attempt);
    CHECK(maze_of(world).survey.shortest->length == 4);
}

void check_narration(World& world) {
    const Stage& stage = world.stage();
    REQUIRE(stage.narrator);
    for (int position = 0; position <= stage.replay()->recording().size(); ++position) {
        execute(world, Seek{position});
        const Replay& replay = *stage.replay();
        CHECK(stage.narrator->why(replay).ends_with('.'));
        for (const std::string_view piece : stage.narrator->lines_run(replay)) {
            test::check_mentions(std::string(stage.narrator->source()), piece);
        }
        for (int level = 0; level + 1 < std::ssize(replay.stack()); ++level) {
            const Call call = call_at(replay, *stage.narrator, level);
            CHECK(call.candidates.at(call.tried) ==
                  call_at(replay, *stage.narrator, level + 1).cell);
        }
    }
}

TEST_CASE("the narrators quote their sources, and the solver's stack is the answer") {
    World world(1);
    const Solve backtrack{&maze::solver_named("backtracker")};
    const auto two_pieces = std::make_shared<maze::Mask>(GridSize{1, 3}, 1);
    (*two_pieces)[{0, 1}] = 0;
    for (const Recipe& recipe : {Recipe{.size = {1, 1}}, Recipe{.size = {3, 6}, .mask = two_pieces},
                                 Recipe{.size = {5, 6}, .braid = 60}}) {
        send(world, {Carve{recipe}});
        check_narration(world);
        send(world, {backtrack});
        check_narration(world);
        CHECK(world.stage().replay()->stack().size() == maze_of(world).attempt->way.length + 1);
    }
    CHECK(world.view == View::Stack);
    send(world, {load("#S #E#\n"), backtrack});
    check_narration(world);
}

game::Command any_common_command(Random& random) {
    const auto point = [&] {
        return BoardPoint{static_cast<float>(random.below(140)) / 10 - 1,
                          static_cast<float>(random.below(140)) / 10 - 1};
    };
    switch (random.below(6)) {
        case 0: return static_cast<Action>(random.below(7));
        case 1: return static_cast<Transport>(random.below(9));
        case 2: return Arrow{static_cast<Side>(random.below(4))};
        case 3: return Hover{point()};
        default:
            return BoardPointer{static_cast<BoardPointer::Phase>(random.below(3)), point(), point(),
                                random.below(4) == 0};
    }
}

TEST_CASE("no order of commands breaks the maze mode") {
    World world(1);
    Random random(5);
    send(world, {Mode::Maze});
    for (int turn = 0; turn < 1500; ++turn) {
        game::execute(world, turn % 3 == 0 ? test::any_maze_command(random, world)
                                           : any_common_command(random));
        random.below(3) == 0 ? simulate(world, 0.2) : settle(world);
        test::check_maze_invariants(world);
        Scene scene{{0, 0, 200, 150}};
        draw_board(scene, {world.stage().board, scene.bounds, world.stage().camera}, world);
        CHECK_FALSE(rules_of(Mode::Maze).hint(world).empty());
    }
}

}  // namespace
}  // namespace skerry::game::maze_mode
