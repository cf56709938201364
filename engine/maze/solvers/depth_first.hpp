#pragma once

#include "maze/path_stack.hpp"
#include "maze/solvers/search.hpp"

// The window's Code view shows this function as it stands here, so its lines are kept short.

namespace skerry::maze {

// clang-format off
template <class Search>
Stop solve_backtracker(Search& search,
                       CellIndex start) {
    PathStack stack(search,
                    search.begin(start));
    while (!stack.empty()) {
        CellIndex here = stack.top();
        if (search.is_goal(here)) {
            // THE STACK IS THE ROUTE
            return Stop::at(here);
        }
        Sides ways = search.unseen_exits(here);
        if (ways.any()) {
            Side way = ways.first();
            // GOES DEEPER
            stack.push(search.advance(here, way));
        } else {
            // BACKTRACK
            stack.pop();
        }
    }
    return {Ending::NoWayThrough};
}
// clang-format on

}  // namespace skerry::maze
