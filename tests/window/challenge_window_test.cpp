#include <doctest/doctest.h>

#include "challenge/catalog.hpp"
#include "modes/challenge/panels_medals.hpp"
#include "ui/board.hpp"
#include "window/screen.hpp"

namespace skerry::test {
namespace {

TEST_CASE("win the first level with the mouse, restart, and find the medal still there") {
    const challenge::Level& level = challenge::shipped_levels().front();
    const Colour perfect = window::metal_of(challenge::Medal::Perfect, dark_palette);
    const Cell answer = level.best->pits.front();
    Screen screen;
    // The layout asks the mode about itself, so the mode must have been entered.
    game::World world(0);
    execute(world, game::Mode::Challenge);
    const window::ScreenLayout layout = window::layout_for({1280, 720}, world);
    const BoardView board = window::board_view(layout, world);
    const Point levels_button{layout.controls.centre().x, layout.controls.y + 26};
    const auto enter_challenge = [&] {
        screen.launch_filling();
        Screen::keys({"3"});
        REQUIRE(screen.shows(dark_palette.seed, layout.board));
    };

    enter_challenge();
    const Cell near_miss = neighbour(answer, Side::East);
    Screen::click(board.centre_of(near_miss));
    REQUIRE(screen.shows(dark_palette.pit, board.rect_of(near_miss)));
    CHECK(screen.count(perfect, screen.whole()) == 0);
    Screen::drag(board.centre_of(near_miss), board.centre_of(answer));
    REQUIRE(screen.shows(perfect, layout.figures));
    const auto is_saved = [&] {
        return std::ranges::any_of(
            std::filesystem::recursive_directory_iterator(screen.scratch().path()),
            [](const auto& file) {
                return extension_of(file.path()) == ".json" &&
                       file.path().parent_path().filename() == "progress";
            });
    };
    REQUIRE(eventually(is_saved));

    enter_challenge();
    CHECK(screen.lacks(perfect, screen.whole()));  // it carries on with the second level
    Screen::click(levels_button);
    Rect first_tile = layout.board;
    CHECK(screen.shows(perfect, first_tile.cut_top(110).cut_left(110)));
}

}  // namespace
}  // namespace skerry::test
