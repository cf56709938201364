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
    screen.press("Chart");
    screen.press("Harbour");
    CHECK(state().medal() == challenge::Medal::Perfect);
}

TEST_CASE("on a phone, paint a level, play it, post it, rename it, delete it and bring it back") {
    Screen screen({844, 390});
    const game::World& world = screen.world();
    screen.keys({"3"});
    const auto& state = game::challenge_of(world);
    screen.press("Chart");
    screen.press("Make");
    screen.click(Cell{5, 7});
    CHECK(!state.editor.ocean.is_water({5, 7}));
    screen.press("Play it");
    CHECK(!state.level().board.ocean.is_water({5, 7}));
    screen.press("Post");
    screen.press("Copy my result");
    CHECK(screen.until([&] { return world.notice && world.notice->text.starts_with("Copied"); }));

    screen.press("Chart");
    screen.press("Change");
    screen.press("title");
    screen.type("Bay");
    CHECK(screen.until([&] { return state.records.back().level.board.title == "Bay"; }));
    screen.press("Delete");
    screen.press("Bring back");
    CHECK(screen.until([&] { return state.level().board.title == "Bay"; }));
}

}  // namespace
}  // namespace skerry::test
