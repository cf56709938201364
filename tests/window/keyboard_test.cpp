#include <doctest/doctest.h>

#include <algorithm>
#include <array>

#include "modes/island/state.hpp"
#include "systems.hpp"
#include "window/screen.hpp"

namespace skerry::test {
namespace {

// X's numbers for the places of keys, named by what a US keyboard has there.
namespace place {
const std::string two = "11", three = "12", seven = "16", nine = "18", minus = "20";
const std::string q = "24", w = "25", y = "29", right_bracket = "35";
const std::string a = "38", g = "42", semicolon = "47";
const std::string z = "52", x = "53", c = "54", m = "58", comma = "59", period = "60", slash = "61";
const std::string control = "37+", shift = "50+", alt_gr = "108+";
}  // namespace place

const std::string small_ocean = "target: 5\n\n...\n.S.\n...\n";

void use_layout(Screen& screen, const std::string& layout) {
    REQUIRE(run_program({"setxkbmap", layout}).exit_code == 0);
    screen.keys({"Shift_L"});
}

struct LayoutKeys {
    std::string layout;
    std::string sound, grid, faster, step_forward, help, settings;
};

TEST_CASE("letters, digits and signs are shortcuts wherever a layout has them") {
    using namespace place;
    const std::vector<LayoutKeys> layouts{
        {"ru", m, shift + three, shift + period, right_bracket, shift + seven, comma},
        {"gr", m, shift + three, shift + period, right_bracket, shift + slash, comma},
        {"il", m, shift + three, shift + comma, "34", shift + slash, comma},
        {"cz", m, alt_gr + x, alt_gr + period, alt_gr + g, shift + comma, comma},
        {"hu", m, alt_gr + x, alt_gr + z, alt_gr + g, shift + comma, comma},
        {"fr", semicolon, alt_gr + three, shift + "94", alt_gr + minus, shift + m, m},
        {"de", m, "51", shift + "94", alt_gr + nine, shift + minus, comma},
    };
    Screen screen({360, 640});
    screen.open(small_ocean);
    game::World& world = screen.world();
    for (const LayoutKeys& keys : layouts) {
        CAPTURE(keys.layout);
        use_layout(screen, keys.layout);
        world.preferences.speed = 3;
        game::Preferences expected = world.preferences;
        expected.sound = !expected.sound;
        world.grid = false;
        expected.speed = 4;
        screen.keys({keys.sound, keys.grid, keys.faster});
        CHECK(world.preferences == expected);
        CHECK(world.grid);

        execute(world, game::Action::Start);
        game::settle(world);
        screen.keys({"Home", keys.step_forward});
        CHECK(world.stage().replay()->position() == 1);
        screen.keys({two});
        CHECK(world.mode == game::Mode::Maze);

        screen.keys({keys.help});
        CHECK(world.dialog == game::Dialog::Help);
        screen.keys({"Escape", control + keys.settings});
        CHECK(world.dialog == game::Dialog::Settings);
        screen.keys({"Escape"});
        execute(world, game::Mode::Island);
    }
}

TEST_CASE("a sign on AltGr is not also the letter of its key") {
    Screen screen({360, 640});
    screen.open(small_ocean);
    use_layout(screen, "cz");
    screen.keys({place::alt_gr + place::c});  // an ampersand
    CHECK(game::island_of(screen.world()).board.ocean.seed);
    screen.keys({place::c});
    CHECK_FALSE(game::island_of(screen.world()).board.ocean.seed);
}

TEST_CASE("Q leaves the show on layouts that have a sign in its place") {
    Screen screen({360, 640});
    for (const char* const layout : {"gr", "il"}) {
        use_layout(screen, layout);
        screen.keys({"F5"});
        REQUIRE(screen.until([&] { return screen.world().showing; }));
        screen.keys({place::q});
        CHECK_FALSE(screen.world().showing);
    }
}

TEST_CASE("Ctrl+A and Ctrl+Z in a field follow the layout's letters") {
    using namespace place;
    Screen screen({360, 640});
    screen.keys({"ctrl+s"});
    screen.type("name");
    for (const auto& [layout, all, undo] :
         {std::array<std::string, 3>{"fr", q, w}, {"de", a, y}, {"ru", a, z}}) {
        const std::string name = layout;
        CAPTURE(name);
        use_layout(screen, layout);
        SDL_SetClipboardText("");
        screen.keys({"BackSpace", control + undo, control + all, "ctrl+Insert", "End"});
        CHECK(window::clipboard_text() == "name");
    }
}

TEST_CASE("an input method is given the keyboard only in a field, and is seen composing there") {
    Screen screen({360, 640});
    screen.keys({"question", "Escape"});
    CHECK(SDL_IsTextInputActive() == SDL_FALSE);
    screen.keys({"ctrl+s"});
    screen.type("x");
    CHECK(SDL_IsTextInputActive() == SDL_TRUE);

    for (int frame = 0; frame < 3; ++frame) screen.keys({"End"});
    const Grid<std::uint32_t> before = screen.pixels();
    SDL_Event composing{.edit = {.type = SDL_TEXTEDITING, .text = "ni"}};
    SDL_PushEvent(&composing);
    CHECK(screen.until(
        [&] { return !std::ranges::equal(screen.pixels().values(), before.values()); }));

    screen.keys({"Escape"});
    CHECK(screen.until([] { return SDL_IsTextInputActive() == SDL_FALSE; }));
}

TEST_CASE("keys that come faster than frames all count, in a field and out of one") {
    Screen screen({360, 640});
    screen.world().preferences.speed = 3;
    screen.keys_at_once({"greater", "greater", "greater"});
    CHECK(screen.world().preferences.speed == 6);
    screen.keys({"ctrl+s"});
    screen.type("a");
    screen.keys_at_once({"b", "c", "BackSpace", "BackSpace", "d", "ctrl+a", "ctrl+c"});
    CHECK(window::clipboard_text() == "ad");
}

}  // namespace
}  // namespace skerry::test
