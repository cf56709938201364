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

constexpr std::size_t large_page = 2 << 20;

/// A step north or south in a wide maze lands on another page, so small pages cost dearly.
void* allocate_large_pages(std::size_t bytes) {
#ifdef __linux__
    const std::size_t rounded = (bytes + large_page - 1) / large_page * large_page;
    void* memory = std::aligned_alloc(large_page, rounded);
    if (memory != nullptr) madvise(memory, rounded, MADV_HUGEPAGE);
    return memory;
#else
    return std::malloc(bytes);
#endif
}

/// Asking for all the pages at once is far cheaper than faulting them in one by one.
void* allocate_small_pages(std::size_t bytes) {
#ifdef MADV_POPULATE_WRITE
    constexpr std::size_t page = 4096;
    if (bytes >= 32 * page) {
        const std::size_t rounded = (bytes + page - 1) / page * page;
        void* memory = std::aligned_alloc(page, rounded);
        if (memory != nullptr) madvise(memory, rounded, MADV_POPULATE_WRITE);
        return memory;
    }
#endif
    return std::malloc(bytes);
}

double gigabytes(std::uint64_t bytes) {
    return static_cast<double>(bytes) / 1e9;
}

void* granted(void* memory, std::size_t bytes) {
    if (memory != nullptr) return memory;
    refuse("the maze is too large: the system refused it {:.2f} GB of memory", gigabytes(bytes));
}

}  // namespace

void check_memory(std::uint64_t bytes, std::string_view work) {
    static const std::uint64_t machine = machine_memory();
    if (bytes <= machine) return;
    refuse("{} needs {:.1f} GB of memory, and this machine has {:.1f} GB", work, gigabytes(bytes),
           gigabytes(machine));
}

void* allocate_bulk(std::size_t bytes) {
    return granted(bytes < large_page ? allocate_small_pages(bytes) : allocate_large_pages(bytes),
                   bytes);
}

void* reallocate(void* memory, std::size_t bytes) {
    return granted(std::realloc(memory, bytes), bytes);
}

}  // namespace skerry::maze
