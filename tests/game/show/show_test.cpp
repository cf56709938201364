#include "game/play.hpp"
#include "island/run.hpp"
#include "modes/island/state.hpp"
#include "modes/maze/commands.hpp"
#include "modes/show/script.hpp"
#include "modes/show/state.hpp"
#include "support/refusal.hpp"

namespace skerry::game::show {
namespace {

using test::let_pass;
using test::send;

TEST_CASE("a show with every key opens as it always has, however it was typed") {
    const Script script = parse_show(
        "\uFEFFMy lesson\r\n// a note\r\nSCENE: One: a start\r\nSay: Hello,\r\nsay: "
        "room.\r\ntarget: 4\r\nview: Code\r\n"
        "speed: 3\r\nfrom: 1\r\nuntil: 2\r\n\r\n .s. \r\n ..# \r\n"
        "scene: Two\nseed: 0,0\nuntil: backtrack\n"
        "scene: Three\nsolve: a-star\nmaze: 4x5\nalgorithm: prim\nrng: 3\n"
        "scene: Four\nexample: ring\nfrom: end\n");
    REQUIRE(script.size() == 4);
    CHECK(script[0].headline == "One: a start");
    CHECK(script[0].sentence == "Hello, room.");
    CHECK(script[0].view == View::Code);
    CHECK(script[0].play.until == 2);
    const auto& inherited = std::get<island::Board>(script[1].subject);
    CHECK(inherited.settings.target == 4);
    CHECK(inherited.ocean.seed == Cell{0, 0});
    CHECK(inherited.ocean.pit_count() == 1);
    CHECK(std::get<maze_mode::Generate>(script[2].subject).generator->name == "prim");
    CHECK(script[2].solver->name == "a-star");
    CHECK(std::get<island::Board>(script[3].subject).title == "A ring with one gap");
}

TEST_CASE("a mistake in a show names its line") {
    const std::vector<std::pair<std::string_view, std::string_view>> cases{
        {"", "no scenes"},
        {"say: hi\n", "line 1: a show starts with"},
        {"scene: A\n", "line 1: this scene needs a seed"},
        {"scene: A\nexample: rng\n", "line 2: example must be one of"},
        {"scene: A\nexample: ring\nsped: 3\n", "line 3: \"sped\" is not a key"},
        {"scene: A\nexample: ring\nLook at this\n", "line 3: this is neither"},
        {"scene: A\nexample: ring\nmaze: 3x3\n", "line 3: this scene already has a board"},
        {"scene: A\nmaze: 3x3\ntarget: 4\n", "line 3: \"target\" is not a key of a maze scene"},
        {"scene: A\n\n.S.\n.x.\n", "line 4: \"x\""},
        {"scene: A\n.S.\n.#.\nseed: 1,1\n", "line 4: the seed cannot go"},
        {"scene: A\n.S.\nfrom: 5\nuntil: 2\n", "line 1: until comes before from"},
    };
    for (const auto& mistake : cases)
        test::check_refused([&] { parse_show(mistake.first); }, mistake.second);
}

TEST_CASE("the built-in show's captions are true of its boards") {
    const Script script = parse_show(built_in_show_text());
    REQUIRE(script.size() == 10);
    const auto result_of = [&](int scene) {
        return island::measure(std::get<island::Board>(script[scene].subject));
    };
    CHECK(result_of(0).outcome == Outcome::Success);
    CHECK(result_of(0).cost.backtracks == 0);
    CHECK(result_of(1).cost.backtracks > 0);
    CHECK(result_of(4).cost.ratio() > 20);
    CHECK(result_of(6).outcome == Outcome::TooComplex);
    CHECK(result_of(7).outcome == Outcome::Success);
}

TEST_CASE("the presenter can step in and carry on, and gets their own board back") {
    World world(1);
    send(world, {island_mode::Sprinkle{}});
    const island::Board own = island_of(world).board;
    send(world, {Begin{}, Next{}});
    let_pass(world, 6);
    CHECK(world.stage().replay()->last_step()->kind() == StepKind::Backtrack);
    CHECK_FALSE(world.stage().playback->playing);
    send(world, {Next{}});
    CHECK(show_of(world).number == 1);
    CHECK(world.stage().playback->playing);

    send(world, {island_mode::Paint{{0, 0}, {0, 3}}, Transport::TogglePlay, Escape{}, Escape{}});
    CHECK(world.stage().playback->playing);
    CHECK(world.showing);
    CHECK_FALSE(world.fullscreen);
    send(world, {Next{}});
    CHECK(world.view == View::Code);

    send(world, {Leave{}});
    CHECK(island_of(world).board == own);
    CHECK(island_of(world).history.can_undo());
    CHECK_FALSE(world.presenter);
}

TEST_CASE("the loop gives way to a visitor, and resumes when they leave") {
    World world(1);
    send(world, {Begin{.loops = true}, Transport::ToEnd, Stir{}});
    let_pass(world, 25, 4);
    CHECK(show_of(world).number == 0);
    let_pass(world, 6, 4);
    CHECK(show_of(world).number == 1);
    CHECK(is_lively(world));
}

}  // namespace
}  // namespace skerry::game::show
