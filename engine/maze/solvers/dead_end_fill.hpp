#pragma once

#include "maze/solvers/breadth_first.hpp"

namespace skerry::maze {

/// Without loops only the route is left after the filling. With loops a search must choose.
template <class Search>
Stop solve_dead_end_fill(Search& search, CellIndex start) {
    for (CellIndex cell = search.grid.first(); cell < search.grid.end(); ++cell) {
        for (CellIndex here = cell; search.exits(here).count() == 1;) {
            if (here == start || search.is_goal(here)) break;
            search.observer.step(StepKind::Discard, here);
            search.pacer.tick();
            here = search.shut(here, search.exits(here).first());
        }
    }
    return solve_breadth_first(search, start);
}

}  // namespace skerry::maze
