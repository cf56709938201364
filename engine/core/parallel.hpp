#pragma once

#include <cstddef>
#include <functional>

namespace skerry {

inline constexpr int max_threads = 256;

int core_count();

/// Calls `task` with every index below `count`, on up to `threads` threads, and waits for them.
/// If a task throws, the rest are dropped and the exception comes out here.
void parallel_for(std::size_t count, int threads, const std::function<void(std::size_t)>& task);

}  // namespace skerry
