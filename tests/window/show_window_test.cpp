#include "modes/show/script.hpp"
#include "support/refusal.hpp"
#include "window/screen.hpp"

namespace skerry::test {
namespace {

TEST_CASE("a clicker steps through the whole show under a window manager") {
    Screen screen({900, 1600});
    screen.start_window_manager();
    screen.launch({"show"});
    const auto is_fullscreen = [&] {
        return screen.count(dark_palette.backdrop, {0, 0, 1600, 2}) == 3200;
    };
    REQUIRE(eventually(is_fullscreen));

    // A headline is told from the one before by how much ink it takes.
    const auto headline_ink = [&] { return screen.count(dark_palette.accent, {0, 0, 1400, 80}); };
    REQUIRE(eventually([&] { return headline_ink() > 0; }));
    const game::show::Script script = game::show::built_in_show();
    std::vector<int> inks{headline_ink()};
    for (std::size_t scene = 1; scene < script.size(); ++scene) {
        if (script[scene - 1].play.until_backtrack) {
            REQUIRE(screen.shows(dark_palette.flash, screen.whole()));
            Screen::keys({"Next"});
        }
        Screen::keys({scene % 2 == 0 ? "Next" : "Right"});
        REQUIRE(eventually(
            [&] { return headline_ink() != inks.back() && headline_ink() == headline_ink(); }));
        inks.push_back(headline_ink());
    }
    CHECK(inks.size() >= 10);

    Screen::keys({"period"});
    CHECK(screen.lacks(dark_palette.backdrop, screen.whole()));
    Screen::keys({"b", "Prior"});
    CHECK(eventually([&] { return headline_ink() == inks[inks.size() - 2]; }));

    Screen::keys({"Escape", "Escape"});
    CHECK(eventually([&] { return !is_fullscreen(); }));
    Screen::keys({"F5"});
    CHECK(eventually([&] { return is_fullscreen() && headline_ink() == inks[inks.size() - 2]; }));
}

}  // namespace
}  // namespace skerry::test
