#include <doctest/doctest.h>

#include "challenge/catalog.hpp"
#include "modes/challenge/state.hpp"
#include "window/screen.hpp"

namespace skerry::test {
namespace {

TEST_CASE("win the first level with the mouse, restart, and find the medal still there") {
    const Cell answer = challenge::shipped_levels().front().best->pits.front();
    const Cell near_miss = neighbour(answer, Side::East);
    Screen screen;
    const auto state = [&]() -> const auto& {
        return game::challenge_of(screen.world());
    };

    screen.press("Challenge");
    screen.click(near_miss);
    CHECK(state().pits == std::vector{near_miss});
    CHECK(state().medal() != challenge::Medal::Perfect);
    screen.drag(screen.centre_of(near_miss), screen.centre_of(answer));
    CHECK(state().medal() == challenge::Medal::Perfect);

    screen.relaunch();
    screen.press("Challenge");
    CHECK(screen.until([&] { return state().current == 1; }));
    screen.press("Levels");
    screen.press("level 0");
    CHECK(state().medal() == challenge::Medal::Perfect);
}

}  // namespace
}  // namespace skerry::test
