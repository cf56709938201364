#pragma once

#include <cstddef>

#include "maze/generators/carver.hpp"

namespace skerry::maze {

/// A move towards a solid cell is simply not made, which favours no maze.
template <class Carver>
void carve_aldous_broder(Carver& carver, Part part) {
    CellIndex here = carver.begin(part.start, StepKind::Visit);
    for (std::size_t fresh_cells = part.cell_count - 1; fresh_cells > 0;) {
        carver.pacer.idle();
        const Side side = carver.random.any_side();
        const CellIndex next = carver.grid.beside(here, side);
        if (carver.is_carved(next)) [[likely]] {
            here = next;
            carver.observer.step(StepKind::Walk, here);
        } else if (carver.is_fresh(next)) {
            here = carver.carve(here, side, StepKind::Visit);
            --fresh_cells;
        }
    }
}

}  // namespace skerry::maze
