#pragma once

#include "maze/generators/carver.hpp"

namespace skerry::maze {

template <class Carver>
void carve_binary_tree(Carver& carver) {
    const auto [rows, cols] = carver.grid.size();
    carver.carve_top_corridor();
    for (int row = 1; row < rows; ++row) {
        const CellIndex first = carver.grid.index({row, 0});
        carver.join(first, Side::North);
        for (CellIndex cell = first + 1; cell < first + cols; ++cell) {
            carver.join(cell, carver.random.either(Side::North, Side::West));
        }
    }
}

}  // namespace skerry::maze
