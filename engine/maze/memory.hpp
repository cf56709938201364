#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <string_view>
#include <vector>

namespace skerry::maze {

/// Refuses `work` ("a 9×9 maze") if it needs more bytes than this machine has.
void check_memory(std::uint64_t bytes, std::string_view work);

// These give uninitialised memory for std::free, and refuse if the system has none.
void* allocate_bulk(std::size_t bytes);
void* reallocate(void* memory, std::size_t bytes);

template <class Value>
struct BulkAllocator {
    using value_type = Value;

    BulkAllocator() = default;
    template <class Other>
    explicit BulkAllocator(BulkAllocator<Other> /*other*/) {}

    Value* allocate(std::size_t count) {
        return static_cast<Value*>(allocate_bulk(count * sizeof(Value)));
    }
    void deallocate(Value* values, std::size_t /*count*/) { std::free(values); }
    /// Values that were given no initial value get none.
    void construct(Value* /*value*/) {}

    friend bool operator==(BulkAllocator, BulkAllocator) { return true; }
};

/// An array with an entry or so for every cell. `Bulk<int>(n)` leaves its numbers unset.
template <class Value>
using Bulk = std::vector<Value, BulkAllocator<Value>>;

}  // namespace skerry::maze
