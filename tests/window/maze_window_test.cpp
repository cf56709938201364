#include <doctest/doctest.h>

#include "maze/draw/maze_colours.hpp"
#include "window/screen.hpp"

namespace skerry::test {
namespace {

TEST_CASE("generate a maze, place its ends, and watch it solved") {
    constexpr MazeColours maze = maze_colours(dark_palette, Medium::Screen);
    Screen screen;
    screen.launch_filling();
    const BoardView view = screen.board(game::maze_mode::Recipe{}.size, game::Mode::Maze);
    const Rect board = view.board_rect();
    const Cell start{2, 3};
    const Cell goal{12, 18};

    Screen::keys({"2"});
    REQUIRE(screen.shows(maze.stacked, board));
    Screen::keys({"End"});
    REQUIRE(screen.lacks(maze.uncarved, board));
    Screen::keys({"d"});
    REQUIRE(screen.shows(maze.uncarved, board));
    Screen::keys({"End"});
    CHECK(screen.lacks(maze.stacked, board));
    CHECK(screen.lacks(maze.start, board));

    Screen::click(view.centre_of(start));
    Screen::click(view.centre_of(goal));
    REQUIRE(screen.shows(maze.start, view.rect_of(start)));
    REQUIRE(screen.shows(maze.goal, view.rect_of(goal)));
    CHECK(screen.lacks(maze.route, board));

    Screen::keys({"s"});
    REQUIRE(screen.shows(maze.explored, board));
    Screen::keys({"End"});
    CHECK(screen.shows(maze.route, view.rect_of(goal)));

    const Cell moved{0, 21};
    Screen::keys({"a"});
    Screen::drag(view.centre_of(goal), view.centre_of(moved));
    CHECK(screen.shows(maze.goal, view.rect_of(moved)));
    CHECK(screen.shows(maze.route, view.rect_of(moved)));
    CHECK(screen.lacks(maze.explored, board));
}

}  // namespace
}  // namespace skerry::test
