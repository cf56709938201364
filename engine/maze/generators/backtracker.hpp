#pragma once

#include "maze/path_stack.hpp"

// The window's Code view shows this function as it stands here, so its lines are kept short.

namespace skerry::maze {

// clang-format off
template <class Carver>
void carve_backtracker(Carver& carver,
                       CellIndex start) {
    PathStack stack(carver,
                    carver.begin(start));
    while (!stack.empty()) {
        CellIndex here = stack.top();
        Sides ways = carver.fresh_sides(here);
        if (ways.any()) {
            Side way = carver.random.one_of(ways);
            // GOES DEEPER
            stack.push(carver.carve(here, way));
        } else {
            // BACKTRACK
            stack.pop();
        }
    }
}
// clang-format on

}  // namespace skerry::maze
