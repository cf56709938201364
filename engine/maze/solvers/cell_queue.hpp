#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include "maze/grids/square_grid.hpp"
#include "maze/memory.hpp"

namespace skerry::maze {

/// The cells that wait to be entered, first in and first out, each with its side that leads back.
/// A table turns a set of exits into the cells beyond them, so they all join at once, with no loop
/// and no branch.
class CellQueue {
public:
    explicit CellQueue(const SquareGrid& grid) : slots_(1024) {
        for (unsigned exits = 0; exits < offsets_.size(); ++exits) {
            std::size_t count = 0;
            for (const Side side : Sides{exits}) {
                offsets_[exits][count++] = CellSide::of(grid.step(side), opposite(side)).packed;
            }
        }
    }

    bool empty() const { return head_ == tail_; }
    CellSide pop() { return {slots_[head_++]}; }

    void push_beyond(CellIndex cell, Sides exits) {
        if (tail_ + all_sides.size() > slots_.size()) [[unlikely]]
            make_room();
        Neighbours neighbours = offsets_[exits.bits];
        for (std::uint32_t& packed : neighbours) packed += CellSide::of(cell, Side{}).packed;
        std::ranges::copy(neighbours, &slots_[tail_]);
        tail_ += exits.count();
    }

private:
    using Neighbours = std::array<std::uint32_t, all_sides.size()>;

    /// Reusing the front keeps the queue small enough to stay in the cache.
    void make_room() {
        std::copy(slots_.data() + head_, slots_.data() + tail_, slots_.data());
        tail_ -= head_;
        head_ = 0;
        if (tail_ > slots_.size() / 4) slots_.resize(2 * slots_.size());
    }

    std::array<Neighbours, 16> offsets_{};
    Bulk<std::uint32_t> slots_;
    std::size_t head_ = 0;
    std::size_t tail_ = 0;
};

}  // namespace skerry::maze
