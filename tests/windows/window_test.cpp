#include <doctest/doctest.h>

#include <array>
#include <cstdlib>
#include <filesystem>

#include "windows/wine.hpp"

namespace skerry::test {
namespace {

std::string xdotool(std::vector<std::string> words) {
    words.insert(words.begin(), "xdotool");
    return run_program(words).out;
}

/// A picture that was stretched to 200% has every column twice, or blurs each edge over several.
bool has_hairlines(const Grid<std::uint32_t>& pixels) {
    const auto green = [&](int row, int col) {
        return static_cast<int>(pixels[{row, col}] >> 8 & 0xFF);
    };
    std::array<int, 2> sharp_edges{};
    for (int row = 200; row < 700; ++row) {
        for (int col = 200; col < 1300; ++col) {
            if (std::abs(green(row, col) - green(row, col + 1)) > 150) ++sharp_edges[col % 2];
        }
    }
    return sharp_edges[0] > 100 && sharp_edges[1] > 100;
}

TEST_CASE("the window is crisp at 200%, takes keys, saves in any folder and keeps its settings") {
    const Wine& wine = Wine::shared();
    std::vector<std::string> words = wine.command({"--size", "700x400"});
    words.insert(words.begin(), {"env", "--chdir", wine.unpacked("")});
    const Background program(words);
    REQUIRE(eventually([] { return xdotool({"getactivewindow", "getwindowname"}) == "Skerry\n"; }));
    CHECK(xdotool({"getactivewindow", "getwindowgeometry"}).find("1400x800") != std::string::npos);
    REQUIRE(eventually([&] { return has_hairlines(wine.display().pixels()); }));
    const Cell near_far_corner{820, 1420};
    CHECK(eventually([&] { return wine.display().pixels()[near_far_corner] != 0xFF000000; }));

    // Each key takes a frame, and the dialog needs a few before its field has the keyboard.
    xdotool({"key", "t", "2", "ctrl+s", "End", "End", "End", "End", "End", "End", "ctrl+a"});
    xdotool({"type", "my maze.pdf"});
    xdotool({"key", "Return"});
    CHECK(eventually([&] { return std::filesystem::exists(wine.unpacked("my maze.pdf")); }));

    xdotool({"key", "alt+F4"});
    REQUIRE(eventually([&] { return !program.is_running(); }));
    bool kept_theme = false;
    for (const auto& user : std::filesystem::directory_iterator(wine.drive_c() / "users")) {
        const Path settings = user.path() / "AppData/Roaming/skerry/settings.json";
        kept_theme = kept_theme || (std::filesystem::exists(settings) &&
                                    contents_of(settings).find("dark") != std::string::npos);
    }
    CHECK(kept_theme);
}

TEST_CASE("with no console, a file that cannot be opened gets a message box") {
    const Wine& wine = Wine::shared();
    std::vector<std::string> words = wine.command({"missing.txt"});
    words.insert(words.begin() + 1, {"start", "/wait", "/unix"});  // as Explorer does
    const Background program(words);
    REQUIRE(eventually([] { return xdotool({"getactivewindow", "getwindowname"}) == "Skerry\n"; }));
    CHECK(eventually([&] {
        xdotool({"key", "Return"});
        return xdotool({"search", "--onlyvisible", "--name", "^Skerry$"}).empty();
    }));
}

}  // namespace
}  // namespace skerry::test
