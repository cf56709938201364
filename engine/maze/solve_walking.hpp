#pragma once

#include "maze/pile.hpp"
#include "maze/search.hpp"
#include "maze/solve_backtracker.hpp"

// The solvers that someone inside the maze could use: they move one cell at a time.

namespace skerry::maze {

/// What solve_backtracker works with: a search, and the stack of cells from the start to here.
template <class Search>
class Trail {
public:
    Trail(Search& search, Spot start) : search_(search) {
        stack_.push(search.begin(start, StepKind::Add));
    }

    bool is_goal(Spot here) const { return search_.is_goal(here); }
    Sides unseen_exits(Spot here) const { return search_.unseen_exits(here); }

    bool empty() const { return stack_.empty(); }
    Spot top() const { return stack_.top(); }
    void push(Spot here, Side way) { stack_.push(search_.advance(here, way, StepKind::Add)); }
    void pop() { search_.observer.step(StepKind::Backtrack, stack_.pop()); }

private:
    Search& search_;
    Pile stack_;
};

template <class Search>
Stop solve_with_backtracker(Search& search, Spot start) {
    Trail trail(search, start);
    return solve_backtracker(trail) ? Stop::at(trail.top()) : Stop{};
}

/// A passage with a mark is never chosen again, so marking one shuts it. The way back from a cell
/// is its one passage that is marked only once.
template <class Search>
Stop solve_tremaux(Search& search, Spot start) {
    Spot here = search.begin(start, StepKind::Visit);
    while (!search.is_goal(here)) {
        if (const Sides unmarked = search.exits(here); unmarked.any()) {
            const Side side = unmarked.last();
            const Spot next = search.shut(here, side);
            if (search.is_seen(next)) {
                // A new passage to an old place: turn round.
                search.observer.step(StepKind::Walk, next);
                search.observer.step(StepKind::Walk, here);
            } else {
                here = search.advance(here, side, StepKind::Visit);
            }
        } else {
            search.observer.step(StepKind::Discard, here);
            if (here == start) return {};
            here = search.layout.beside(here, search.way_back(here));
        }
    }
    return Stop::at(here);
}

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
    for (Spot spot = search.layout.first(); spot < search.layout.end(); ++spot) {
        if (search.is_seen(spot) && search.unseen_exits(spot).any()) return false;
    }
    return true;
}

template <class Search>
Stop solve_wall_follower(Search& search, Spot start) {
    Spot here = search.begin(start, StepKind::Visit);
    const auto turn = [&](Side heading) {
        return left_hand_turns[static_cast<std::size_t>(heading)][search.exits(here).bits];
    };
    // On open ground, first find a wall to put a hand on.
    while (search.exits(here).count() == 4 && !search.is_goal(here)) {
        here = search.advance(here, Side::North, StepKind::Visit);
    }
    if (search.is_goal(here)) return Stop::at(here);
    if (!search.exits(here).any()) return {};

    const Side wall = Sides{search.exits(here).bits ^ side_bits}.first();
    const Spot first_spot = here;
    const Side first_heading = turn(right_of(wall));
    // Each move has only one move that can come before it, so the first to repeat is the first.
    Side heading = first_heading;
    do {
        const Spot next = search.layout.beside(here, heading);
        if (search.is_seen(next)) {
            search.observer.step(StepKind::Walk, next);
        } else {
            search.enter(next, opposite(heading), StepKind::Visit);
        }
        here = next;
        if (search.is_goal(here)) return Stop::at(here);
        heading = turn(heading);
    } while (here != first_spot || heading != first_heading);
    return {has_seen_all_it_can_reach(search) ? Ending::NoWayThrough : Ending::GoingInCircles};
}

}  // namespace skerry::maze
