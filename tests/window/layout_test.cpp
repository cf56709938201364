#include <doctest/doctest.h>

#include "core/text.hpp"
#include "game/play.hpp"
#include "modes/challenge/commands.hpp"
#include "modes/island/state.hpp"
#include "window/screen.hpp"

namespace skerry::test {
namespace {

using game::Switch;

/// The controls of a window that nobody sees, once each card has found its size.
std::vector<window::NamedControl> controls_of(window::App& app) {
    for (int frame = 0; frame < 3; ++frame) app.frame(0);
    return app.controls();
}

void check_controls(window::App& app) {
    const window::ScreenLayout layout = app.screen_layout();
    CHECK(std::min(layout.board.width, layout.board.height) >= 90);
    const std::vector<window::NamedControl> controls = controls_of(app);
    for (const window::NamedControl& control : controls) {
        CAPTURE(control.name);
        const bool has_other_ways = control.name == "scroll bar";
        if (layout.compact && !has_other_ways) {
            CHECK(std::min(control.whole_size.x, control.whole_size.y) >= 43.5F);
        }
        if (control.rect.empty()) continue;
        CHECK(control.rect.width >= control.whole_size.x - 1);
        for (const window::NamedControl& other : controls) {
            if (&other != &control) CHECK(control.rect.inset(1).clipped(other.rect).empty());
        }
    }
}

TEST_CASE("at every size and in every mode, controls are whole, apart, and large enough to touch") {
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    const window::Video video;
    for (const GridSize size :
         {GridSize{640, 360}, GridSize{844, 390}, GridSize{390, 844}, GridSize{740, 683},
          GridSize{600, 800}, GridSize{600, 1000}, GridSize{720, 1280}}) {
        game::World world(1);
        send(world, {game::island_mode::Welcome{{900, 600}}, game::island_mode::PlaceSeed{{0, 0}}});
        window::App app(world, size);
        for (const game::Mode mode : game::all_modes) {
            for (const int open : {0, 1, 2}) {
                INFO(to_string(size), " mode ", static_cast<int>(mode), " open ", open);
                send(world, {mode, game::Toggle{Switch::Controls, open == 1},
                             game::Toggle{Switch::Figures, open == 2}});
                check_controls(app);
            }
        }
    }
}

TEST_CASE("the same holds on each of Challenge's screens") {
    namespace mode = game::challenge_mode;
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    const window::Video video;
    for (const GridSize size :
         {GridSize{640, 360}, GridSize{844, 390}, GridSize{390, 844}, GridSize{720, 1280}}) {
        game::World world(1);
        window::App app(world, size);
        const auto check_after = [&](std::initializer_list<game::Command> commands) {
            send(world, commands);
            INFO(to_string(size), " screen ", static_cast<int>(game::challenge_of(world).screen));
            check_controls(app);
        };
        check_after({mode::Edit::Draft});
        check_after({game::Toggle{Switch::Figures, true}});
        check_after({game::Toggle{Switch::Figures, false},
                     mode::SetDraft{{"Calm", 2, 16, challenge::Goal::Calm}}, mode::MakeLevel{}});
        check_after({mode::TurnChart{mode::ChartPage::Own}});
        check_after({mode::DeleteLevel{static_cast<int>(game::challenge_of(world).current)}});
        check_after({mode::TurnChart{mode::ChartPage::Voyage}});
        check_after({mode::TurnChart{mode::ChartPage::Expert}});
        check_after({mode::TurnCalendar{-1}});
        check_after({game::Toggle{Switch::Controls, true}});
        game::challenge_of(world).milestone = {0, true};
        check_after({mode::Show{mode::Screen::Milestone}});
    }
}

TEST_CASE("the tabs stay where they are, whichever is chosen") {
    Screen screen;
    const Rect stack = screen.rect_of("Stack");
    const Rect lab = screen.rect_of("Lab");
    for (const std::string_view tab : {"Code", "Heat", "Log"}) {
        screen.press(tab);
        CHECK(screen.rect_of("Stack") == stack);
    }
    screen.press("Challenge");
    CHECK(screen.rect_of("Lab") == lab);
}

TEST_CASE("on a phone, everything is reached by tapping and dragging") {
    Screen screen({640, 360});
    const game::World& world = screen.world();
    const island::Board& board = game::island_of(world).board;
    screen.open("....\n....\n....\n");
    screen.click(Cell{1, 1});
    CHECK(world.stage().playback);

    // A drag scrolls the sheet, and leaves alone the slider or button that it starts on.
    screen.press("More");
    const int target = board.settings.target;
    const Point slider = screen.rect_of("target").centre();
    screen.drag(slider, slider - Point{0, 20});
    screen.drag(slider - Point{0, 20}, slider);
    CHECK(board.settings.target == target);
    const Point clear = screen.rect_of("Clear").centre();
    for (int drags = 0; drags < 2; ++drags) screen.drag(clear, clear - Point{0, 200});
    CHECK(board.ocean.seed);
    screen.press("Look ahead");
    CHECK(board.settings.look_ahead);

    screen.press("Close");
    screen.press("Figures");
    screen.press("Stack");
    CHECK(world.view == game::View::Stack);
    screen.press("Menu");
    screen.press("Save");
    CHECK(world.dialog == game::Dialog::Save);
    screen.press("Close");
    screen.press("Island");
    screen.press("Maze");
    CHECK(screen.offers("Solve"));
}

}  // namespace
}  // namespace skerry::test
