#include "support/virtual_display.hpp"

#include <fmt/core.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstring>
#include <thread>

#include "core/stopwatch.hpp"

namespace skerry::test {

Background::Background(const std::vector<std::string>& words) {
    std::vector<char*> argv(words.size() + 1);
    std::ranges::transform(words, argv.begin(),
                           [](const std::string& word) { return const_cast<char*>(word.c_str()); });
    if (posix_spawnp(&pid_, argv[0], nullptr, nullptr, argv.data(), environ) != 0) {
        throw std::runtime_error("cannot start " + words[0]);
    }
}

Background::~Background() {
    kill(pid_, SIGTERM);
    waitpid(pid_, nullptr, 0);
}

bool Background::is_running() const {
    siginfo_t ending{};
    waitid(P_PID, pid_, &ending, WEXITED | WNOHANG | WNOWAIT);
    return ending.si_pid == 0;
}

bool eventually(const std::function<bool()>& condition) {
    for (const Stopwatch waited; waited.milliseconds() < 30'000;) {
        if (condition()) return true;
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    return false;
}

VirtualDisplay::VirtualDisplay(GridSize size)
    : size_(size),
      // The server picks a free display, writes its number to a file, and keeps its screen in one.
      server_({"sh", "-c",
               fmt::format("exec Xvfb -displayfd 3 -screen 0 {}x{}x24 -nolisten tcp -noreset "
                           "-fbdir \"$1\" 3>\"$2\" 2>/dev/null",
                           size.cols, size.rows),
               "sh", scratch_.path(), scratch_.file("display", "")}) {
    if (!eventually([&] { return contents_of(scratch_ / "display").ends_with('\n'); })) {
        throw std::runtime_error("Xvfb did not start");
    }
    setenv("DISPLAY", fmt::format(":{}", std::stoi(contents_of(scratch_ / "display"))).c_str(), 1);
    setenv("XDG_DATA_HOME", scratch_.path().c_str(), 1);
    setenv("SDL_VIDEODRIVER", "x11", 1);
    setenv("SDL_RENDER_DRIVER", "software", 1);
    setenv("SDL_AUDIODRIVER", "dummy", 1);
}

Grid<std::uint32_t> VirtualDisplay::pixels() const {
    // An XWD file ends with its pixels.
    const std::string file = contents_of(scratch_ / "Xvfb_screen0");
    Grid<std::uint32_t> screen(size_);
    const std::size_t bytes = screen.values().size_bytes();
    std::memcpy(screen.values().data(), file.data() + file.size() - bytes, bytes);
    for (std::uint32_t& pixel : screen.values()) pixel |= 0xFF000000;
    return screen;
}

}  // namespace skerry::test
