#include <doctest/doctest.h>

#include "maze/draw/maze_colours.hpp"
#include "modes/maze/draw.hpp"
#include "modes/maze/runs.hpp"
#include "modes/maze/state.hpp"
#include "window/screen.hpp"

namespace skerry::test {
namespace {

TEST_CASE("generate a maze, place its ends, and watch it solved") {
    Screen screen;
    const game::World& world = screen.world();
    const MazeColours colours = maze_colours(world.palette(), Medium::Screen);
    const game::maze_mode::State& state = game::maze_of(world);
    const Cell start{2, 3};
    const Cell goal{12, 18};

    screen.press("Maze");
    screen.keys({"End", "d"});
    REQUIRE(screen.until([&] { return game::maze_mode::is_carving(world); }));
    screen.keys({"End"});
    screen.click(start);
    screen.click(goal);
    CHECK(screen.shows(colours.start, start));
    CHECK(screen.shows(colours.goal, goal));

    screen.press("Solve");
    screen.press(maze::default_solver().title);
    REQUIRE(screen.until([&] { return state.attempt.has_value(); }));
    screen.keys({"End"});
    CHECK(screen.shows(colours.route, goal));

    const Cell moved{0, 21};
    screen.keys({"a"});
    screen.drag(screen.centre_of(goal), screen.centre_of(moved));
    CHECK(screen.shows(colours.route, moved));
    CHECK(game::maze_mode::shown_way(world)->goal == moved);
    CHECK_FALSE(state.attempt);
}

TEST_CASE("a grid with no clear wall asks which it is") {
    Screen screen;
    const game::maze_mode::State& state = game::maze_of(screen.world());
    execute(screen.world(), game::PasteCode{"o x o o\no o o x\nx o x x\nx o o o\n"});
    screen.press("x");
    screen.press("Open this maze");
    REQUIRE(screen.until([&] { return state.document.file_name == "pasted text"; }));
    CHECK(state.document.maze->is_solid({0, 1}));
}

}  // namespace
}  // namespace skerry::test
