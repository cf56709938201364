#pragma once

#include "maze/cell_stack.hpp"
#include "maze/generators/carver.hpp"

namespace skerry::maze {

/// The cells that touch the maze and are not yet part of it, each listed once.
template <class Carver>
class Frontier {
public:
    explicit Frontier(Carver& carver) : carver_(carver) {}

    bool empty() const { return cells_.empty(); }
    CellIndex take_any() { return cells_.take(carver_.random.below(cells_.size())); }

    void add_neighbours_of(CellIndex cell) {
        for (const Side side : all_sides) {
            const CellIndex next = carver_.grid.beside(cell, side);
            const bool fresh = carver_.is_fresh(next);
            cells_.push_if(fresh, next);
            carver_[next] |= listed_bit;
            if (fresh) carver_.observer.step(StepKind::Frontier, next);
        }
    }

private:
    static constexpr CellBits listed_bit = 0x80;  // leaves a cell neither fresh nor carved

    Carver& carver_;
    CellStack<> cells_;
};

template <class Carver>
void carve_prim(Carver& carver, CellIndex start) {
    Frontier frontier(carver);
    frontier.add_neighbours_of(carver.begin(start, StepKind::Visit));
    while (!frontier.empty()) {
        const CellIndex cell = frontier.take_any();
        carver.join(cell, carver.random.one_of(carver.carved_sides(cell)));
        frontier.add_neighbours_of(cell);
    }
}

}  // namespace skerry::maze
