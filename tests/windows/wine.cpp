#include "windows/wine.hpp"

#include <doctest/doctest.h>

#include <cstdlib>
#include <filesystem>

namespace skerry::test {

const Wine& Wine::shared() {
    static const Wine wine;
    return wine;
}

Wine::Wine() {
    const char* const zip = std::getenv("SKERRY_ZIP");
    REQUIRE_MESSAGE(zip != nullptr, "run these with ./run windows --test");
    std::filesystem::create_directory(unpacked(""));
    REQUIRE(run_program({"cmake", "-E", "chdir", unpacked(""), "cmake", "-E", "tar", "xf", zip})
                .exit_code == 0);

    for (const char* const name : {"SDL_VIDEODRIVER", "SDL_RENDER_DRIVER", "SDL_AUDIODRIVER"})
        unsetenv(name);
    setenv("WINEPREFIX", drive_c().parent_path().c_str(), 1);
    setenv("WINEDEBUG", "-all", 1);
    setenv("WINEDLLOVERRIDES", "mscoree=;mshtml=;winemenubuilder.exe=", 1);
    setenv("LC_ALL", "C.UTF-8", 1);
    window_manager_.emplace(std::vector<std::string>{
        "sh", "-c", "XDG_CACHE_HOME=$XDG_DATA_HOME exec openbox >/dev/null 2>&1"});
    REQUIRE(run_program({"wine", "reg", "add", R"(HKCU\Control Panel\Desktop)", "/v", "LogPixels",
                         "/t", "REG_DWORD", "/d", "192", "/f"})
                .exit_code == 0);
    // The new scale needs a restart. After that Windows stays up between commands.
    run_program({"wineserver", "-k"});
    run_program({"wineserver", "-w"});
    run_program({"wineserver", "-p60"});
}

Wine::~Wine() {
    run_program({"wineserver", "-k"});
    run_program({"wineserver", "-w"});
}

std::vector<std::string> Wine::command(std::vector<std::string> arguments,
                                       std::string_view program) const {
    arguments.insert(arguments.begin(), {"wine", unpacked(program).string()});
    return arguments;
}

}  // namespace skerry::test
