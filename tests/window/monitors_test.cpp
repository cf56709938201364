#include <doctest/doctest.h>

#include "window/screen.hpp"

namespace skerry::test {
namespace {

void place_monitor(const std::string& name, const std::string& geometry,
                   const std::string& output) {
    run_program({"xrandr", "--delmonitor", name});
    REQUIRE(run_program({"xrandr", "--setmonitor", name, geometry, output}).exit_code == 0);
}

TEST_CASE("fullscreen follows a projector that goes from mirrored to extended, and back") {
    Screen screen({300, 1000}, true);
    place_monitor("*Laptop", "640/200x480/150+0+0", "screen");
    place_monitor("Projector", "640/200x480/150+0+0", "none");
    CHECK(window::Video::display_names() == std::vector<std::string>{"Laptop", "Projector"});

    const auto fills = [&](int left, GridSize size) {
        return screen.until([&] {
            // SDL would give the place where it still believes the monitor to be.
            const std::string place =
                run_program({"xdotool", "getactivewindow", "getwindowgeometry"}).out;
            return place.find("Position: " + std::to_string(left) + ",0 ") != std::string::npos &&
                   screen.window_size() == size;
        });
    };
    screen.world().preferences.display = 1;
    screen.keys({"F11"});
    CHECK(fills(0, {480, 640}));
    place_monitor("Projector", "560/200x400/150+640+0", "none");
    CHECK(fills(640, {400, 560}));
    run_program({"xrandr", "--delmonitor", "Projector"});
    CHECK(fills(0, {480, 640}));
}

}  // namespace
}  // namespace skerry::test
