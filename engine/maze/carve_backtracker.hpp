#pragma once

#include "maze/layout.hpp"

// The window's Code view shows this function as it stands here, so its lines are kept short.

namespace skerry::maze {

// clang-format off
template <class Digger>
void carve_backtracker(Digger& digger) {
    Spot here = digger.start();
    while (true) {
        Sides ways = digger.fresh_sides(here);
        if (ways.any()) {
            // Only a fork needs a return.
            digger.push_if(ways.several(),
                           here);
            Side way = digger.pick(ways);
            // GOES DEEPER
            here = digger.carve(here, way);
        } else if (digger.has_forks()) {
            // BACKTRACK
            here = digger.pop();
        } else {
            // BASE CASE
            return;
        }
    }
}
// clang-format on

}  // namespace skerry::maze
