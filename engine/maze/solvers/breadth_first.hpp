#pragma once

#include "maze/solvers/cell_queue.hpp"
#include "maze/solvers/search.hpp"

namespace skerry::maze {

/// The queue decides the order: a CellQueue makes this breadth-first search. Only a loop can queue
/// a cell twice, so it is quicker to check when a cell leaves the queue than before it joins.
template <class Search, class Queue>
Stop explore_in_order(Search& search, CellIndex start, Queue& queue) {
    const auto queue_beyond = [&](CellIndex cell, Sides exits) {
        queue.push_beyond(cell, exits);
        for (const Side side : all_sides) {
            if (exits.has(side)) search.observer.offer(search.grid.beside(cell, side));
        }
    };
    if (search.is_goal(search.visit_start(start))) return Stop::at(start);
    queue_beyond(start, search.exits(start));
    while (!queue.empty()) {
        const CellSide next = queue.pop();
        if (search.is_seen(next.cell())) continue;
        const CellIndex here = search.visit(next.cell(), next.side());
        if (search.is_goal(here)) return Stop::at(here);
        queue_beyond(here, search.exits(here).without(next.side()));
    }
    return {Ending::NoWayThrough};
}

template <class Search>
Stop solve_breadth_first(Search& search, CellIndex start) {
    CellQueue queue(search.grid);
    return explore_in_order(search, start, queue);
}

}  // namespace skerry::maze
