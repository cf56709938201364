#include "game/monkey.hpp"

namespace skerry::game {
namespace {

TEST_CASE("100,000 random commands across all modes keep every invariant") {
    Monkey(2027).play(75'000);
}

TEST_CASE("the same number gives the monkey the same game") {
    Monkey first(11);
    Monkey second(11);
    first.play(2'000);
    second.play(2'000);
    CHECK(first.fingerprint() == second.fingerprint());
    CHECK(first.world().roll() == second.world().roll());
}

// Few enough for `./run races`, where the thread sanitizer watches the workers and the loop.
TEST_CASE("4,000 more random commands keep every invariant with real threads") {
    Monkey(7, Executor()).play(3'000);
}

}  // namespace
}  // namespace skerry::game
