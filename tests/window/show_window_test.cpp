#include <doctest/doctest.h>

#include "modes/show/script.hpp"
#include "modes/show/state.hpp"
#include "window/screen.hpp"

namespace skerry::test {
namespace {

TEST_CASE("a clicker steps through the whole show under a window manager") {
    const GridSize windowed{600, 1000};
    Screen screen(windowed, true);
    const game::World& world = screen.world();
    const game::show::State& show = game::show_of(world);
    const auto is_fullscreen = [&] { return screen.window_size().cols > windowed.cols; };
    screen.press("Show");
    screen.press("Teach backtracking");
    REQUIRE(screen.until(is_fullscreen));

    const int scenes =
        static_cast<int>(game::show::parse_show(game::show::built_in_show_text()).size());
    for (int scene = 1; scene < scenes; ++scene) {
        REQUIRE(screen.until([&] { return show.cues.empty(); }));
        if (show.holds) {
            REQUIRE(screen.until([&] { return !world.stage().playback->playing; }));
            if (!world.stage().at_end()) screen.keys({"Next"});
        }
        screen.keys({scene % 2 == 0 ? "Next" : "Right"});
        REQUIRE(show.number == scene);
    }

    screen.keys({"period"});
    CHECK(world.blank);
    screen.keys({"b", "Prior"});
    CHECK(show.number == scenes - 2);
    screen.keys({"Escape"});
    CHECK(screen.until([&] { return !is_fullscreen(); }));
    screen.keys({"F5"});
    CHECK(screen.until(is_fullscreen));
    CHECK(show.number == scenes - 2);
}

}  // namespace
}  // namespace skerry::test
