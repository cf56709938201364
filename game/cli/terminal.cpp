#include "cli/terminal.hpp"

#include <unistd.h>  // isatty, which MinGW and Emscripten have too

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <future>
#include <system_error>
#include <thread>

#include "core/error.hpp"

namespace skerry::cli {
namespace {

using namespace std::chrono_literals;

std::atomic<int> stop_signal = 0;

/// While it lives, the first request to stop is only noted; a second one ends the program.
struct DeferredStop {
    DeferredStop() {
        handle_with([](int signal) {
            stop_signal = signal;
            std::signal(signal, SIG_DFL);
        });
    }
    ~DeferredStop() {
        handle_with(SIG_DFL);
        if (stop_signal != 0) std::raise(stop_signal);
    }
    static void handle_with(void (*handler)(int)) {
        for (const int signal : {SIGINT, SIGTERM}) std::signal(signal, handler);
    }
};

/// A thread that is waited for. Where none can be had, as in a browser, nobody watches.
class Watcher {
public:
    explicit Watcher(const std::function<void()>& watch) {
        try {
            thread_ = std::thread(watch);
        } catch (const std::system_error&) {
            return;
        }
    }
    ~Watcher() {
        if (thread_.joinable()) thread_.join();
    }

private:
    std::thread thread_;
};

void draw_bar(std::string_view label, double fraction) {
    constexpr int width = 30;
    const int filled = static_cast<int>(fraction * width);
    const std::string bar = fmt::format("\r{} {:█<{}}{:░<{}} {:3.0f}%", label, "", filled, "",
                                        width - filled, 100 * fraction);
    std::fputs(bar.c_str(), stderr);
}

}  // namespace

void print(std::string_view text) {
    if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() ||
        std::fflush(stdout) != 0) {
        refuse("cannot write the output: {}", std::generic_category().message(errno));
    }
}

bool wants_colour() {
    return isatty(STDOUT_FILENO) != 0 && std::getenv("NO_COLOR") == nullptr;
}

void with_progress_bar(std::string_view label, const std::function<void(Progress&)>& work) {
    const DeferredStop deferred_stop;
    Progress progress;
    std::promise<void> finished;
    // The work stays on this thread, whose caches and heap are warm; the watcher gets the new one.
    const auto watch = [&, done = finished.get_future().share()] {
        bool drawn = false;
        while (done.wait_for(150ms) == std::future_status::timeout) {
            if (stop_signal != 0) progress.cancel();
            drawn = isatty(STDERR_FILENO) != 0;
            if (drawn) draw_bar(label, progress.fraction());
        }
        if (drawn) std::fputs("\r\033[K", stderr);
    };
    const Watcher watcher(watch);
    const std::promise<void> wakes_watcher_on_exit = std::move(finished);
    try {
        work(progress);
    } catch (const Cancelled&) {
        if (stop_signal == 0) throw;
    }
}

}  // namespace skerry::cli
