#include "game/play.hpp"
#include "modes/show/commands.hpp"
#include "support/process.hpp"
#include "support/refusal.hpp"

namespace skerry::game {
namespace {

TEST_CASE("version 1 settings open whole") {
    CHECK(parse_preferences(R"({"version": 1, "theme": "high-contrast", "reduced_motion": true,
                                "sound": true, "speed": 12, "text_step": 2, "display": 1})") ==
          Preferences{Theme::HighContrast, true, true, 12, 2, 1});
}

TEST_CASE("the text size is remembered") {
    const test::ScratchFolder scratch;
    save_preferences(scratch.path(), {}, {.text_size = 2});
    CHECK(load_preferences(scratch.path()).text_size == 2);
    CHECK(parse_preferences(R"({"text_size": 4})").text_size == 0);
}

TEST_CASE("a bad setting keeps its default, and the good ones stay") {
    CHECK(parse_preferences(
              R"({"theme": 4, "speed": 99, "display": -1, "text_step": [1], "sound": true})") ==
          Preferences{.sound = true});
    for (const std::string& text :
         {std::string("\xFF{"), std::string("[]"), std::string(60'000, '[')}) {
        CHECK(parse_preferences(text) == Preferences{});
    }
}

TEST_CASE("settings are remembered, but not the speed of a show's scene") {
    const test::ScratchFolder scratch;
    World world(1, scratch.path());
    test::send(world, {SetPreferences{{.theme = Theme::Dark, .speed = 9}}, show::Begin{}});
    CHECK(World(2, scratch.path()).preferences == Preferences{.theme = Theme::Dark, .speed = 9});
}

TEST_CASE("two windows do not undo each other's settings") {
    const test::ScratchFolder scratch;
    World first(1, scratch.path());
    World second(2, scratch.path());
    test::send(first, {SetPreferences{{.theme = Theme::HighContrast}}});
    test::send(second, {SetSpeed{9}});
    CHECK(load_preferences(scratch.path()) ==
          Preferences{.theme = Theme::HighContrast, .speed = 9});
}

TEST_CASE("a newer version's settings are left alone") {
    const test::ScratchFolder scratch;
    const std::string newer = R"({"version": 2, "speed": 3})";
    const Path file = scratch.file("settings.json", newer);
    World world(1, scratch.path());
    test::send(world, {SetSpeed{8}});
    CHECK(test::contents_of(file) == newer);
}

TEST_CASE("a folder that cannot be written is mentioned, and play goes on") {
    const test::ScratchFolder scratch;
    World world(1, scratch / "gone");
    test::send(world, {SetSpeed{8}});
    test::check_mentions(world.notice->text, "not being saved");
    CHECK(world.preferences.speed == 8);
}

}  // namespace
}  // namespace skerry::game
