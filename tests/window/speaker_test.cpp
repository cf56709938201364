#include "platform/speaker.hpp"

#include <doctest/doctest.h>

#include "game/play.hpp"
#include "island/ocean_file.hpp"
#include "island/share_code.hpp"
#include "support/scoped_variable.hpp"
#include "support/virtual_display.hpp"

namespace skerry::test {
namespace {

TEST_CASE("audio runs only from a note until muting, or until the note is long gone") {
    const ScopedVariable no_loudspeaker("SDL_AUDIODRIVER", "dummy");
    game::World world(1);
    send(world, {game::PasteCode{island::share_code(island::parse_ocean("target: 6\n\nS.....\n"))},
                 game::Action::Start});
    window::Speaker speaker;
    const auto runs_after = [&](bool sound, int step) {
        world.preferences.sound = sound;
        send(world, {game::Seek{step}});
        speaker.follow(world);
        return SDL_WasInit(SDL_INIT_AUDIO) != 0;
    };
    CHECK_FALSE(runs_after(false, 1));
    CHECK_FALSE(runs_after(true, 1));
    CHECK(runs_after(true, 2));
    CHECK_FALSE(runs_after(false, 2));
    CHECK(runs_after(true, 3));
    REQUIRE(eventually([] { return SDL_HasEvent(SDL_USEREVENT) == SDL_TRUE; }));
    CHECK_FALSE(runs_after(true, 3));
    CHECK(runs_after(true, 4));
}

}  // namespace
}  // namespace skerry::test
