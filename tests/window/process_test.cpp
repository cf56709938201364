// What only the program as a whole can show: how it starts, and how it ends.

#include <doctest/doctest.h>

#include <csignal>

#include "modes/island/state.hpp"
#include "support/virtual_display.hpp"

namespace skerry::test {
namespace {

/// Focuses the window once there is one, and passes the rest on to xdotool.
void to_window(std::vector<std::string> words) {
    words.insert(words.begin(), {"xdotool", "search", "--sync", "--onlyvisible", "--name",
                                 "^Skerry$", "windowfocus", "--sync"});
    REQUIRE(run_program(words).exit_code == 0);
}

TEST_CASE("work outlives a kill, and a flag is not remembered as a setting") {
    const VirtualDisplay display({720, 1280});
    const Path folder = display.scratch().path() / "skerry";
    const Background program(
        {skerry_binary(), display.scratch().file("pond.txt", "...\n...\nS..\n"), "--speed", "2"});
    to_window({"key", "t", "mousemove", "0", "0", "key", "k", "x"});
    const auto pit_is_kept = [&] {
        return game::island_of(game::World(1, folder)).board.ocean.size() == GridSize{3, 3};
    };
    REQUIRE(eventually(pit_is_kept));
    kill(program.pid(), SIGKILL);

    const game::World next(1, folder);
    CHECK(game::island_of(next).board.ocean.pit_count() == 1);
    CHECK(next.preferences.theme != game::Preferences{}.theme);
    CHECK(next.preferences.speed == game::Preferences{}.speed);
}

TEST_CASE("SIGTERM ends the program in the middle of a long sweep") {
    const VirtualDisplay display({720, 1280});
    const Background program({skerry_binary()});
    // The theme is written only once the keys before it have been handled.
    to_window({"key", "5", "space", "F5", "q", "space", "t"});
    REQUIRE(eventually(
        [&] { return std::filesystem::exists(display.scratch() / "skerry/settings.json"); }));
    kill(program.pid(), SIGTERM);
    CHECK(eventually([&] { return !program.is_running(); }));
}

}  // namespace
}  // namespace skerry::test
