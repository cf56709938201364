#pragma once

#include <array>
#include <cstddef>

#include "maze/solvers/search.hpp"

namespace skerry::maze {

constexpr Side left_of(Side heading) {
    constexpr std::array turned{Side::West, Side::South, Side::North, Side::East};
    return turned[static_cast<std::size_t>(heading)];
}

constexpr Side right_of(Side heading) {
    return opposite(left_of(heading));
}

/// For each heading and set of exits: left if that is open, or else ahead, right or back.
inline constexpr auto left_hand_turns = [] {
    std::array<std::array<Side, 16>, 4> table{};
    for (const Side heading : all_sides) {
        for (unsigned exits = 1; exits < 16; ++exits) {
            Side side = left_of(heading);
            while (!Sides{exits}.has(side)) side = right_of(side);
            table[static_cast<std::size_t>(heading)][exits] = side;
        }
    }
    return table;
}();

template <class Search>
bool has_seen_all_it_can_reach(const Search& search) {
    for (CellIndex cell = search.grid.first(); cell < search.grid.end(); ++cell) {
        if (search.is_seen(cell) && search.unseen_exits(cell).any()) return false;
    }
    return true;
}

template <class Search>
Stop solve_wall_follower(Search& search, CellIndex start) {
    CellIndex here = search.visit_start(start);
    const auto turn = [&](Side heading) {
        return left_hand_turns[static_cast<std::size_t>(heading)][search.exits(here).bits];
    };
    // On open ground, first find a wall to put a hand on.
    while (search.exits(here).count() == 4 && !search.is_goal(here)) {
        here = search.visit_beside(here, Side::North);
    }
    if (search.is_goal(here)) return Stop::at(here);
    if (!search.exits(here).any()) return {Ending::NoWayThrough};

    const Side wall = Sides{search.exits(here).bits ^ side_bits}.first();
    const CellIndex first_cell = here;
    const Side first_heading = turn(right_of(wall));
    // Each move has only one move that can come before it, so the first to repeat is the first.
    Side heading = first_heading;
    do {
        const CellIndex next = search.grid.beside(here, heading);
        if (search.is_seen(next)) {
            search.observer.step(StepKind::Walk, next);
        } else {
            search.visit_beside(here, heading);
        }
        here = next;
        if (search.is_goal(here)) return Stop::at(here);
        heading = turn(heading);
    } while (here != first_cell || heading != first_heading);
    return {has_seen_all_it_can_reach(search) ? Ending::NoWayThrough : Ending::GoingInCircles};
}

}  // namespace skerry::maze
