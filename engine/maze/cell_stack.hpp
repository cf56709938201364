#pragma once

#include <cstddef>
#include <cstdlib>
#include <utility>

#include "maze/grids/cells.hpp"
#include "maze/memory.hpp"

namespace skerry::maze {

/// Unlike a std::vector, this stack grows without a second copy of itself, and can push on a
/// condition without a branch, which chance would make the processor guess wrongly.
template <class Entry = ShortCellIndex>
class CellStack {
public:
    CellStack() { grow_to(256); }
    CellStack(const CellStack&) = delete;
    CellStack& operator=(const CellStack&) = delete;
    ~CellStack() { std::free(entries_); }

    bool empty() const { return size_ == 0; }
    std::size_t size() const { return size_; }
    Entry& operator[](std::size_t place) { return entries_[place]; }
    Entry top() const { return entries_[size_ - 1]; }

    void push(auto entry) { push_if(true, entry); }
    void push_if(bool wanted, auto entry) {
        if (size_ == capacity_) [[unlikely]]
            grow_to(2 * capacity_);
        entries_[size_] = static_cast<Entry>(entry);
        size_ += static_cast<std::size_t>(wanted);
    }
    Entry pop() { return entries_[--size_]; }
    /// Removes an entry from the middle, by moving the top one into its place.
    Entry take(std::size_t place) { return std::exchange(entries_[place], pop()); }
    /// Keeps the others in their order.
    void erase_all(Entry unwanted) {
        const std::size_t count = std::exchange(size_, 0);
        for (std::size_t i = 0; i < count; ++i) push_if(entries_[i] != unwanted, entries_[i]);
    }

private:
    void grow_to(std::size_t capacity) {
        entries_ = static_cast<Entry*>(reallocate(entries_, capacity * sizeof(Entry)));
        capacity_ = capacity;
    }

    Entry* entries_ = nullptr;
    std::size_t size_ = 0;
    std::size_t capacity_ = 0;
};

}  // namespace skerry::maze
