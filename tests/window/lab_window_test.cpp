#include "support/refusal.hpp"
#include "window/screen.hpp"

namespace skerry::test {
namespace {

TEST_CASE("a sweep is plotted, and its point opens as an island") {
    Screen screen;
    screen.launch_filling();
    const Rect plot = screen.layout(game::Mode::Lab).board;
    Screen::keys({"5"});
    REQUIRE(screen.lacks(dark_palette.water, plot));
    CHECK(screen.lacks(dark_palette.series[0], plot));
    Screen::keys({"space"});
    REQUIRE(screen.shows(dark_palette.series[0], plot));
    Screen::keys({"Right", "Right", "Right", "Return"});
    CHECK(screen.shows(dark_palette.pit, plot));
    CHECK(screen.shows(dark_palette.sand, plot));
}

TEST_CASE("by hand, a click adds a cell and X gives it up") {
    Screen screen;
    screen.launch_filling({screen.scratch().file("pond.txt", "target: 6\n\n....\n.S..\n....\n")});
    REQUIRE(screen.shows(dark_palette.seed, screen.layout().board));
    Screen::keys({"4"});
    const BoardView board = screen.board({3, 4}, game::Mode::Learn);
    const Rect east = board.rect_of({1, 2}).inset(10);
    REQUIRE(screen.shows(dark_palette.candidate, east));
    Screen::click(east.centre());
    CHECK(screen.shows(dark_palette.trying, east));
    Screen::keys({"x"});
    CHECK(screen.shows(dark_palette.flash, east));
}

}  // namespace
}  // namespace skerry::test
