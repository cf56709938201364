#pragma once

#include "maze/site.hpp"

// The generators that walk at random. Both make every possible maze equally likely. A move towards
// a solid cell is simply not made, which favours no maze.

namespace skerry::maze {

template <class Site>
void carve_aldous_broder(Site& site) {
    for (const Part part : site.parts) {
        Spot here = site.begin(part.start, StepKind::Visit);
        for (std::size_t fresh_cells = part.cell_count - 1; fresh_cells > 0;) {
            site.pacer.idle();
            const Side side = site.dice.any_side();
            const Spot next = site.layout.beside(here, side);
            if (site.is_carved(next)) [[likely]] {
                here = next;
                site.observer.step(StepKind::Walk, here);
            } else if (site.is_fresh(next)) {
                here = site.extend(here, side, StepKind::Visit);
                --fresh_cells;
            }
        }
    }
}

/// Walks from `here` until it meets the maze. Each cell keeps an arrow to where the walk last left
/// it, so following the arrows gives the walk with its loops erased.
template <class Site>
void wander_to_maze(Site& site, Spot here) {
    while (true) {
        site.pacer.idle();
        const Side side = site.dice.any_side();
        const Spot next = site.layout.beside(here, side);
        if (site.is_solid(next)) [[unlikely]]
            continue;
        site.set_arrow(here, side);
        site.observer.wander(here, side);
        if (site.is_carved(next)) return;
        here = next;
    }
}

template <class Site>
void carve_wilson(Site& site) {
    for (const Part part : site.parts) site.begin(part.start, StepKind::Visit);
    for (Spot start = site.layout.first(); start < site.layout.end(); ++start) {
        if (site.is_solid(start) || site.is_carved(start)) continue;
        wander_to_maze(site, start);
        Spot here = start;
        for (bool joined = false; !joined; site.pacer.tick()) {
            const Side side = site.arrow(here);
            const Spot next = site.layout.beside(here, side);
            joined = site.is_carved(next);
            site.flip_if(true, here, side);
            here = next;
        }
        site.observer.end_wander();
    }
}

}  // namespace skerry::maze
