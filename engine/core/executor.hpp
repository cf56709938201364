#pragma once

#include <cstdint>
#include <functional>
#include <future>
#include <utility>

#include "core/system.hpp"

namespace skerry {

/// Where jobs run. With no threads a task waits until its result is asked for, and then runs on the
/// thread that asks, so that a test goes the same way every time.
class Executor {
public:
    enum class Threads : std::uint8_t { OneForEachTask, None };

    constexpr explicit Executor(Threads threads = Threads::OneForEachTask) : threads_(threads) {}

    std::future<void> start(std::function<void()> task) const {
        return threads_ == Threads::None ? std::async(std::launch::deferred, std::move(task))
                                         : start_in_background(std::move(task));
    }

private:
    Threads threads_;
};

}  // namespace skerry
