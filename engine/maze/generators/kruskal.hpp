#pragma once

#include "maze/generators/carver.hpp"
#include "maze/generators/cell_sets.hpp"
#include "maze/generators/shuffled_walls.hpp"

namespace skerry::maze {

template <class Carver>
void carve_kruskal(Carver& carver) {
    for (const Part part : carver.parts) carver.begin(part.start, StepKind::Visit);
    CellSets sets(carver.grid.index_count());
    ShuffledWalls walls(carver, sets);
    while (const auto wall = walls.next()) {
        if (sets.unite(wall->near, wall->far)) carver.join(wall->cell, wall->side);
    }
}

}  // namespace skerry::maze
