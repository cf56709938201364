#include <doctest/doctest.h>

#include "island/ocean_file.hpp"
#include "modes/island/examples.hpp"
#include "modes/island/runs.hpp"
#include "modes/island/state.hpp"
#include "window/screen.hpp"

namespace skerry::test {
namespace {

const island::Ocean& ocean_on(Screen& screen) {
    return game::island_of(screen.world()).board.ocean;
}

void open_empty_sea(Screen& screen) {
    screen.open(island::ocean_text({}));
}

TEST_CASE("paint pits, place a seed, and watch a backtrack") {
    Screen screen;
    open_empty_sea(screen);
    const Palette& colours = screen.world().palette();
    const game::Stage& stage = screen.world().stage();
    screen.click(Cell{10, 5});
    REQUIRE(screen.shows(colours.seed, {10, 5}));

    // One jump of the mouse, across the seed.
    screen.drag(screen.centre_of({10, 1}), screen.centre_of({10, 12}), Button::Right);
    CHECK(ocean_on(screen).pit_count() == 11);
    CHECK(screen.shows(colours.pit, {10, 12}));
    screen.keys({"ctrl+z"});
    CHECK(ocean_on(screen).pit_count() == 0);

    // A pocket above the seed, which the sorted search tries first.
    screen.press("Pits");
    for (const Cell pit : {Cell{9, 4}, Cell{8, 5}, Cell{9, 6}}) screen.click(pit);
    CHECK(stage.at_end());
    screen.press("Play");
    CHECK(stage.playback->playing);
    screen.keys({"Home"});
    CHECK(screen.shows(colours.candidate, {11, 5}));
    screen.keys({"Right"});
    CHECK(screen.shows(colours.trying, {9, 5}));
    screen.keys({"Right"});
    CHECK(screen.shows(colours.flash, {9, 5}));
    screen.keys({"End"});
    CHECK(stage.at_end());

    screen.press("Reset");
    CHECK_FALSE(stage.playback);
    CHECK(ocean_on(screen).pit_count() == 3);
    screen.relaunch();
    CHECK(ocean_on(screen).pit_count() == 3);
    screen.press("Clear");
    CHECK(ocean_on(screen).pit_count() == 0);
}

TEST_CASE("a click on a menu never reaches the board under it, and Too Complex offers a way on") {
    Screen screen;
    const game::World& world = screen.world();
    const island::Board example = game::island_mode::examples()[4].board;
    screen.press("Examples");
    screen.press(example.title);
    REQUIRE(screen.until([&] { return !game::island_of(world).remedies.empty(); }));
    CHECK(game::island_of(world).board == example);

    const island::Remedy remedy = game::island_of(world).remedies.front();
    screen.press(remedy.label);
    CHECK(game::island_of(world).board == remedy.board);
    CHECK_FALSE(game::island_mode::shows_too_complex(world));
}

TEST_CASE("a board is made, saved and opened again with the keyboard alone") {
    Screen screen;
    open_empty_sea(screen);
    const std::string path = screen.scratch() / "my ocean.txt";
    const auto name_file = [&](const std::string& key, const std::string& name) {
        screen.keys({key});
        screen.type(name);
        screen.keys({"Return"});
    };
    screen.move(screen.outside());
    screen.keys({"k", "Return", "Up", "x", "Left", "x", "k"});
    name_file("ctrl+s", path);
    REQUIRE(screen.until([&] { return std::filesystem::exists(path); }));
    const island::Ocean saved = island::open_ocean(path).ocean;
    CHECK(saved.seed == Cell{10, 15});
    CHECK(saved.pit_count() == 2);

    screen.keys({"c"});
    REQUIRE(ocean_on(screen).pit_count() == 0);
    name_file("ctrl+o", path);
    CHECK(screen.until([&] { return ocean_on(screen) == saved; }));

    name_file("ctrl+o", screen.scratch().file("bad.txt", "..S\n.x.\n"));
    CHECK(screen.offers("OK"));
    CHECK(ocean_on(screen) == saved);
}

TEST_CASE("one Esc closes the Save dialog, even while its name is being typed") {
    Screen screen;
    screen.keys({"ctrl+s"});
    screen.type("cove");
    screen.keys({"Escape"});
    CHECK(screen.world().dialog == game::Dialog::None);
}

TEST_CASE("a drag ends when its button is released outside the window") {
    Screen screen;
    open_empty_sea(screen);
    screen.drag(screen.centre_of({10, 20}), screen.outside(), Button::Right);
    const int painted = ocean_on(screen).pit_count();
    REQUIRE(painted > 0);
    screen.move(screen.centre_of({2, 20}));
    screen.click(Cell{2, 2});
    CHECK(ocean_on(screen).seed == Cell{2, 2});
    CHECK(ocean_on(screen).pit_count() == painted);
}

TEST_CASE("a window of 200×200 with no audio device carries on in every mode") {
    setenv("SDL_AUDIODRIVER", "none-such", 1);
    Screen screen({200, 200});
    const Theme first = screen.world().preferences.theme;
    screen.click(Point{100, 90});
    screen.keys({"m", "space", "Right", "v", "v", "question", "Escape", "2", "3", "4", "5", "F9",
                 "F9", "1", "t"});
    screen.relaunch();
    CHECK(screen.world().preferences.theme != first);
}

}  // namespace
}  // namespace skerry::test
