#pragma once

#include <cstddef>

#include "maze/cell_stack.hpp"
#include "maze/generators/carver.hpp"

namespace skerry::maze {

/// The cells of a growing tree that may still branch, oldest first. Removing one leaves a gap, and
/// the gaps are closed together once there are many.
class ActiveCells {
public:
    bool empty() const { return cells_.empty(); }
    void add(CellIndex cell) { cells_.push(cell); }
    CellIndex operator[](std::size_t place) { return cells_[place]; }

    std::size_t newest_or_any(MazeRandom& random) {
        const bool newest = random.coin();
        while (true) {
            const auto place = choose(newest, cells_.size() - 1, random.below(cells_.size()));
            if (cells_[place] != gap) return place;
        }
    }

    void remove(std::size_t place) {
        cells_[place] = gap;
        for (++gaps_; !empty() && cells_.top() == gap; --gaps_) cells_.pop();
        if (gaps_ * 8 <= cells_.size()) return;
        cells_.erase_all(gap);
        gaps_ = 0;
    }

private:
    static constexpr ShortCellIndex gap = 0;

    CellStack<> cells_;
    std::size_t gaps_ = 0;
};

template <class Carver>
void carve_growing_tree(Carver& carver, CellIndex start) {
    ActiveCells active;
    active.add(carver.begin(start, StepKind::Frontier));
    while (!active.empty()) {
        const std::size_t place = active.newest_or_any(carver.random);
        const CellIndex here = active[place];
        if (const Sides ways = carver.fresh_sides(here); ways.any()) {
            active.add(carver.carve(here, carver.random.one_of(ways), StepKind::Frontier));
        } else {
            active.remove(place);
            carver.observer.step(StepKind::Visit, here);
        }
    }
}

}  // namespace skerry::maze
