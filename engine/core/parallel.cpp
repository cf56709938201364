#include "core/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <system_error>
#include <thread>
#include <vector>

namespace skerry {

int core_count() {
    return std::clamp(static_cast<int>(std::thread::hardware_concurrency()), 1, max_threads);
}

void parallel_for(std::size_t count, int threads, const std::function<void(std::size_t)>& task) {
    std::atomic<std::size_t> next = 0;
    const auto take_tasks = [&] {
        try {
            for (std::size_t index = next++; index < count; index = next++) task(index);
        } catch (...) {
            next = count;
            throw;
        }
    };
    std::vector<std::future<void>> others;
    for (std::size_t started = 1; started < std::min<std::size_t>(threads, count); ++started) {
        try {
            others.push_back(std::async(std::launch::async, take_tasks));
        } catch (const std::system_error&) {
            break;  // no room for another thread, so those that there are do its share
        }
    }
    take_tasks();
    for (auto& other : others) other.get();
}

}  // namespace skerry
