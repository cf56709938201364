#pragma once

#include <algorithm>
#include <cstddef>

#include "maze/generators/chamber.hpp"

namespace skerry::maze {

/// Each cut falls anywhere along the longer side, so as in quicksort the depth grows with the
/// logarithm of the size, even in the thinnest maze. A chamber is passed as three numbers, which
/// stay in registers.
template <class Carver>
void divide(Carver& carver, CellIndex corner, std::size_t rows, std::size_t cols) {
    // BASE CASE: a corridor has no room for a wall and a door.
    if (std::min(rows, cols) == 1) return;
    const auto [wall, near, far] =
        random_division({corner, rows, cols}, carver.grid, carver.random);
    raise_wall(carver, wall);
    divide(carver, near.corner, near.rows, near.cols);
    divide(carver, far.corner, far.rows, far.cols);
}

template <class Carver>
void carve_division(Carver& carver) {
    open_all_inner_walls(carver);
    divide(carver, carver.grid.first(), carver.grid.size().rows, carver.grid.size().cols);
}

}  // namespace skerry::maze
