#include "loop.hpp"

#include "game/play.hpp"
#include "modes/island/state.hpp"
#include "modes/show/commands.hpp"
#include "support/virtual_display.hpp"

// What xdotool cannot do or see is tried on the loop itself, in this process.

namespace skerry::test {
namespace {

TEST_CASE("on a 720-pixel screen the window leaves room for its title bar") {
    const VirtualDisplay screen({720, 1280});
    const window::Video video;
    CHECK(window::Display(std::nullopt, 0).size() == Point{1264, 672});
}

TEST_CASE("a dropped file opens, and the screensaver is held off only during a show") {
    const VirtualDisplay display({720, 1280});
    const window::Video video;
    game::World world(1);
    window::App app(world, GridSize{720, 1280});

    SDL_Event drop{.drop = {.type = SDL_DROPFILE}};
    drop.drop.file = SDL_strdup(display.scratch().file("cove é.txt", "A cove\n.S#\n").c_str());
    SDL_PushEvent(&drop);
    CHECK(eventually([&] {
        app.frame(0);
        return game::island_of(world).board.title == "A cove";
    }));

    const auto saver_allowed_after = [&](const game::Command& command) {
        send(world, {command, game::Toggle{game::Switch::Fullscreen, false}});
        app.frame(0);
        return SDL_IsScreenSaverEnabled() == SDL_TRUE;
    };
    CHECK(saver_allowed_after(game::Toggle{game::Switch::Presenter}));
    CHECK_FALSE(saver_allowed_after(game::show::Begin{}));
    CHECK(saver_allowed_after(game::show::Leave{}));
}

}  // namespace
}  // namespace skerry::test
