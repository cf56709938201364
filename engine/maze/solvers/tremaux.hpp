#pragma once

#include "maze/solvers/search.hpp"

namespace skerry::maze {

/// A passage with a mark is never chosen again, so marking one shuts it. The way back from a cell
/// is its one passage that is marked only once.
template <class Search>
Stop solve_tremaux(Search& search, CellIndex start) {
    CellIndex here = search.visit_start(start);
    while (!search.is_goal(here)) {
        if (const Sides unmarked = search.exits(here); unmarked.any()) {
            const Side side = unmarked.last();
            const CellIndex next = search.shut(here, side);
            if (search.is_seen(next)) {
                // A new passage to an old place: turn round.
                search.observer.step(StepKind::Walk, next);
                search.observer.step(StepKind::Walk, here);
            } else {
                here = search.visit_beside(here, side);
            }
        } else {
            search.observer.step(StepKind::Discard, here);
            if (here == start) return {Ending::NoWayThrough};
            here = search.grid.beside(here, search.way_back(here));
        }
    }
    return Stop::at(here);
}

}  // namespace skerry::maze
