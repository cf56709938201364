#include "island/ocean_file.hpp"
#include "support/refusal.hpp"
#include "window/screen.hpp"

namespace skerry::test {
namespace {

constexpr const Palette& colours = dark_palette;

TEST_CASE("paint pits, place a seed, and watch a backtrack") {
    Screen screen;
    screen.launch_filling();
    const BoardView board = screen.board(island::default_ocean_size);
    const auto at = [&](int row, int col) { return board.centre_of({row, col}); };
    const auto cell = [&](int row, int col) { return board.rect_of({row, col}).inset(3); };

    Screen::click(at(10, 5));
    REQUIRE(screen.shows(colours.seed, cell(10, 5)));

    // One jump of the mouse, across the seed.
    Screen::drag(at(10, 1), at(10, 12), Button::Right);
    for (int col = 1; col <= 12; ++col)
        CHECK(screen.shows(col == 5 ? colours.seed : colours.pit, cell(10, col)));
    Screen::keys({"ctrl+z"});
    CHECK(screen.lacks(colours.pit, board.board_rect()));

    // A pocket above the seed, which the sorted search tries first.
    Screen::keys({"p"});
    for (const Cell pit : {Cell{9, 4}, Cell{8, 5}, Cell{9, 6}}) Screen::click(board.centre_of(pit));
    REQUIRE(screen.shows(colours.pit, cell(9, 6)));
    const Rect transport = screen.layout().transport;
    Screen::click({transport.x + 60, transport.centre().y});
    REQUIRE(screen.shows(colours.trying, board.board_rect()));
    Screen::keys({"Home"});
    CHECK(screen.shows(colours.candidate, cell(11, 5)));
    Screen::keys({"Right"});
    CHECK(screen.shows(colours.trying, cell(9, 5)));
    Screen::keys({"Right"});
    CHECK(screen.shows(colours.flash, cell(9, 5)));
    Screen::keys({"End"});
    CHECK(screen.shows(colours.good, screen.layout().board_header));

    Screen::keys({"r"});
    CHECK(screen.lacks(colours.sand, board.board_rect().clipped({0, 0, 2000, cell(9, 0).y})));
    CHECK(screen.shows(colours.pit, cell(8, 5)));
    Screen::keys({"c"});
    CHECK(screen.lacks(colours.pit, board.board_rect()));
}

TEST_CASE("a click on a menu never reaches the board under it, and Too Complex offers a way on") {
    Screen screen;
    screen.launch_filling();
    const window::ScreenLayout layout = screen.layout();
    Screen::click(layout.controls.top_left() + Point{100, 26});
    REQUIRE(screen.shows(colours.edge, layout.board));
    Screen::click({layout.board.x + 36, layout.controls.y + 190});
    REQUIRE(screen.shows(colours.warning, layout.board));
    CHECK(screen.shows(colours.accent, layout.board));
    Screen::keys({"Tab", "Return", "End"});
    CHECK(screen.lacks(colours.warning, layout.board));
    CHECK(eventually([&] {
        Screen::keys({"End"});
        return screen.count(colours.good, layout.board_header) > 0;
    }));
}

TEST_CASE("a board is made, saved and opened again with the keyboard alone") {
    Screen screen;
    screen.launch_filling();
    const BoardView board = screen.board(island::default_ocean_size);
    const std::string path = screen.scratch() / "my ocean.txt";
    const auto name_file = [&](const std::string& key, const std::string& name) {
        // Each key takes a frame, and the name field takes three to get ready.
        Screen::keys({key, "shift", "shift", "shift", "shift"});
        Screen::type(name);
        Screen::keys({"Return"});
    };

    Screen::move({0, 0});
    Screen::keys({"k", "Return", "Up", "x", "Left", "x", "k"});
    name_file("ctrl+s", path);
    REQUIRE(eventually([&] { return std::filesystem::exists(path); }));
    const island::Ocean saved = island::open_ocean(path).ocean;
    CHECK(saved.seed == Cell{10, 15});
    CHECK(saved.pit_count() == 2);

    Screen::keys({"c"});
    REQUIRE(screen.lacks(colours.pit, board.board_rect()));
    name_file("ctrl+o", path);
    CHECK(screen.shows(colours.pit, board.rect_of({9, 14})));

    name_file("ctrl+o", screen.scratch().file("bad.txt", "..S\n.x.\n"));
    CHECK(screen.shows(colours.warning, screen.layout().board));
    CHECK(screen.shows(colours.pit, board.rect_of({9, 14})));
}

TEST_CASE("a drag ends when its button is released outside the window") {
    Screen screen({900, 1500});
    screen.launch({"--size", "1280x720"});
    const Rect sea{110 + 270, 90 + 100, 680, 450};
    Screen::drag(sea.centre(), {1490, sea.centre().y}, Button::Right);
    REQUIRE(screen.shows(colours.pit, sea));
    Screen::move(sea.top_left() + Point{300, 20});
    Screen::click(sea.top_left() + Point{20, 20});
    REQUIRE(screen.shows(colours.seed, sea));
    CHECK(screen.count(colours.pit, {sea.x, sea.y, sea.width, 150}) == 0);
}

TEST_CASE("a window of 200×200 with no audio device carries on in every mode") {
    Screen screen({200, 200});
    setenv("SDL_AUDIODRIVER", "none-such", 1);
    screen.launch_filling();
    Screen::click({100, 90});
    Screen::keys({"m", "space", "Right", "v", "v", "question", "Escape", "2", "3", "4", "5", "F9",
                  "F9", "1", "t"});
    CHECK(screen.shows(light_palette.backdrop, screen.whole()));
    CHECK(screen.is_running());

    screen.launch_filling();
    CHECK(screen.shows(light_palette.panel, screen.whole()));
}

}  // namespace
}  // namespace skerry::test
