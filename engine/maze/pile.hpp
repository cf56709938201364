#pragma once

#include <cstdlib>

#include "maze/layout.hpp"
#include "maze/memory.hpp"

namespace skerry::maze {

/// A stack of spots. Unlike a std::vector it grows without a second copy of itself, and it can
/// push on a condition without a branch, which chance would make the processor guess wrongly.
class Pile {
public:
    Pile() { grow_to(256); }
    Pile(const Pile&) = delete;
    Pile& operator=(const Pile&) = delete;
    ~Pile() { std::free(spots_); }

    bool empty() const { return size_ == 0; }
    std::size_t size() const { return size_; }
    ShortSpot& operator[](std::size_t index) { return spots_[index]; }
    Spot top() const { return spots_[size_ - 1]; }

    void push(Spot spot) { push_if(true, spot); }
    void push_if(bool wanted, Spot spot) {
        if (size_ == capacity_) [[unlikely]]
            grow_to(2 * capacity_);
        spots_[size_] = static_cast<ShortSpot>(spot);
        size_ += static_cast<std::size_t>(wanted);
    }
    Spot pop() { return spots_[--size_]; }
    /// Removes a spot from the middle, by moving the top one into its place.
    Spot take(std::size_t index) {
        const Spot spot = spots_[index];
        spots_[index] = spots_[--size_];
        return spot;
    }
    /// Of the spots from index `first` up, keeps those that pass `test`, in their order.
    template <class Test>
    void keep_from(std::size_t first, Test test) {
        std::size_t kept = first;
        for (std::size_t index = first; index < size_; ++index) {
            const ShortSpot spot = spots_[kept] = spots_[index];
            kept += static_cast<std::size_t>(test(spot));
        }
        size_ = kept;
    }

private:
    void grow_to(std::size_t capacity) {
        spots_ = static_cast<ShortSpot*>(reallocate(spots_, capacity * sizeof(ShortSpot)));
        capacity_ = capacity;
    }

    ShortSpot* spots_ = nullptr;
    std::size_t size_ = 0;
    std::size_t capacity_ = 0;
};

}  // namespace skerry::maze
