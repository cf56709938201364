#include <doctest/doctest.h>

#include "modes/lab/state.hpp"
#include "modes/learn/state.hpp"
#include "window/screen.hpp"

namespace skerry::test {
namespace {

TEST_CASE("a sweep is plotted, and its point opens as an island") {
    Screen screen;
    const game::World& world = screen.world();
    screen.press("Lab");
    screen.keys({"space"});
    REQUIRE(screen.until([&] { return !game::lab_of(world).series.at(0).points.empty(); }));
    screen.keys({"Right", "Right", "Right", "Return"});
    CHECK(world.mode == game::Mode::Island);
    CHECK(screen.until([&] { return world.stage().playback.has_value(); }));
}

TEST_CASE("by hand, a click adds a cell and X gives it up") {
    Screen screen;
    const Palette& colours = screen.world().palette();
    const Cell east{1, 2};
    screen.open("target: 6\n\n....\n.S..\n....\n");
    screen.press("Learn");
    REQUIRE(screen.shows(colours.candidate, east));
    screen.click(east);
    CHECK(screen.shows(colours.trying, east));
    screen.keys({"x"});
    CHECK(screen.shows(colours.flash, east));
}

}  // namespace
}  // namespace skerry::test
