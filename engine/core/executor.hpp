#pragma once

#include <cstdint>
#include <future>
#include <utility>

namespace skerry {

/// The one place where threads start. Without threads, as in a browser, a task waits until its
/// result is asked for and then runs on the thread that asks.
class Executor {
public:
    enum class Threads : std::uint8_t { OneForEachTask, None };

    constexpr explicit Executor(Threads threads = Threads::OneForEachTask) : threads_(threads) {}

    template <class Task>
    auto start(Task task) const {
        return std::async(threads_ == Threads::None ? std::launch::deferred : std::launch::async,
                          std::move(task));
    }

private:
    Threads threads_;
};

}  // namespace skerry
