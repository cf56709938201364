#include "maze/memory.hpp"

#include <algorithm>
#include <fstream>
#include <limits>

#include "core/error.hpp"

// All that the maze engine knows about the platform is in this file.
#ifdef __linux__
#include <sys/mman.h>
#include <unistd.h>
#endif

namespace skerry::maze {
namespace {

/// Where this is not known, the allocation is left to refuse.
std::uint64_t machine_memory() {
    std::uint64_t bytes = std::numeric_limits<std::uint64_t>::max();
#ifdef __linux__
    bytes = static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES)) * sysconf(_SC_PAGESIZE);
    std::uint64_t container_limit = 0;
    if (std::ifstream("/sys/fs/cgroup/memory.max") >> container_limit) {
        bytes = std::min(bytes, container_limit);
    }
#endif
    return bytes;
}

/// A step north or south in a wide maze lands on another page, so small pages cost dearly.
void ask_for_large_pages([[maybe_unused]] void* memory, [[maybe_unused]] std::size_t bytes) {
#ifdef __linux__
    constexpr std::size_t large_page = 2 << 20;
    const std::size_t skip = -reinterpret_cast<std::uintptr_t>(memory) % large_page;
    if (bytes < skip + large_page) return;
    madvise(static_cast<char*>(memory) + skip, (bytes - skip) / large_page * large_page,
            MADV_HUGEPAGE);
#endif
}

double gigabytes(std::uint64_t bytes) {
    return static_cast<double>(bytes) / 1e9;
}

}  // namespace

void check_memory(std::uint64_t bytes, std::string_view work) {
    static const std::uint64_t machine = machine_memory();
    if (bytes <= machine) return;
    refuse("{} needs {:.1f} GB of memory, and this machine has {:.1f} GB", work, gigabytes(bytes),
           gigabytes(machine));
}

void* reallocate(void* memory, std::size_t bytes) {
    void* moved = std::realloc(memory, bytes);
    if (moved == nullptr) {
        refuse("the maze is too large: the system refused it {:.2f} GB of memory",
               gigabytes(bytes));
    }
    return moved;
}

void* allocate_bulk(std::size_t bytes) {
    void* memory = reallocate(nullptr, bytes);
    ask_for_large_pages(memory, bytes);
    return memory;
}

}  // namespace skerry::maze
