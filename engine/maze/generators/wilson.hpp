#pragma once

#include "maze/generators/carver.hpp"

namespace skerry::maze {

/// Each cell of a walk keeps an arrow, in its top bits, to where the walk last left it. Following
/// the arrows therefore gives the walk with its loops erased.
inline constexpr int arrow_shift = 6;

/// A move towards a solid cell is simply not made, which favours no maze.
template <class Carver>
void wander_to_maze(Carver& carver, CellIndex here) {
    while (!carver.is_carved(here)) {
        carver.pacer.idle();
        const Side side = carver.random.any_side();
        const CellIndex next = carver.grid.beside(here, side);
        if (carver.is_solid(next)) [[unlikely]]
            continue;
        carver[here] = static_cast<CellBits>(static_cast<int>(side) << arrow_shift);
        carver.observer.wander(here, side);
        here = next;
    }
}

template <class Carver>
void carve_along_arrows(Carver& carver, CellIndex here) {
    for (bool joined = false; !joined;) {
        const auto side = static_cast<Side>(carver[here] >> arrow_shift);
        const CellIndex next = carver.grid.beside(here, side);
        joined = carver.is_carved(next);
        carver.open_if(true, here, side);
        here = next;
    }
    carver.observer.end_wander();
}

template <class Carver>
void carve_wilson(Carver& carver) {
    for (const Part part : carver.parts) carver.begin(part.start, StepKind::Visit);
    for (CellIndex cell = carver.grid.first(); cell < carver.grid.end(); ++cell) {
        if (carver.is_solid(cell) || carver.is_carved(cell)) continue;
        wander_to_maze(carver, cell);
        carve_along_arrows(carver, cell);
    }
}

}  // namespace skerry::maze
