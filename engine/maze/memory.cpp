#include "maze/memory.hpp"

#include "core/error.hpp"
#include "core/system.hpp"

namespace skerry::maze {
namespace {

double gigabytes(std::uint64_t bytes) {
    return static_cast<double>(bytes) / 1e9;
}

void* granted(void* memory, std::size_t bytes) {
    if (memory != nullptr) return memory;
    refuse("the maze is too large: the system refused it {:.2f} GB of memory", gigabytes(bytes));
}

}  // namespace

void check_memory(std::uint64_t bytes, std::string_view work) {
    static const std::uint64_t machine = memory_limit();
    if (bytes <= machine) return;
    refuse("{} needs {:.1f} GB of memory, and there is {:.1f} GB here", work, gigabytes(bytes),
           gigabytes(machine));
}

void* allocate_bulk(std::size_t bytes) {
    return granted(allocate_pages(bytes), bytes);
}

void* reallocate(void* memory, std::size_t bytes) {
    return granted(std::realloc(memory, bytes), bytes);
}

}  // namespace skerry::maze
