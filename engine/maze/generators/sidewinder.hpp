#pragma once

#include <cstddef>

#include "maze/cell_stack.hpp"
#include "maze/generators/carver.hpp"

namespace skerry::maze {

/// Gives the run of cells [start, end) its one way north.
template <class Carver>
void close_run(Carver& carver, CellIndex start, CellIndex end) {
    const CellIndex door = start + carver.random.below(end - start);
    carver.join(door, Side::North);
    for (CellIndex cell = start; cell < end; ++cell) {
        if (cell != door) carver.observer.step(StepKind::Visit, cell);
    }
}

template <class Carver>
void carve_sidewinder(Carver& carver) {
    const auto [rows, cols] = carver.grid.size();
    carver.carve_top_corridor();
    for (int row = 1; row < rows; ++row) {
        // A coin in each cell says whether its run goes on, or a new one starts.
        const CellIndex first = carver.grid.index({row, 0});
        CellStack<> starts;
        starts.push(first);
        for (CellIndex cell = first + 1; cell < first + cols; ++cell) {
            const bool goes_on = carver.random.coin();
            carver.observer.offer(cell - 1);
            carver.join_if(goes_on, cell, Side::West, StepKind::Frontier);
            starts.push_if(!goes_on, cell);
        }
        starts.push(first + cols);
        for (std::size_t run = 0; run + 1 < starts.size(); ++run) {
            close_run(carver, starts[run], starts[run + 1]);
        }
    }
}

}  // namespace skerry::maze
