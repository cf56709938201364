#pragma once

#include <algorithm>
#include <span>

#include "maze/catalog.hpp"
#include "maze/observers.hpp"

namespace skerry::maze {

/// What a solver is given. The start and goals are known to be open cells.
struct SolveJob {
    const Maze& maze;
    Cell start;
    std::span<const Cell> goals;
    Progress& progress;
    Recorder* recorder;  // null when nobody watches
};

/// A maze being searched: a copy of its bytes, with the solver's notes in their top bits. It tells
/// the observer and the progress what happens, so that the algorithms need not.
template <class Observer>
class Search {
public:
    Search(const Maze& maze, std::span<const Cell> wanted, Observer& watcher, Progress& progress)
        : layout(maze.layout()),
          goals(wanted),
          observer(watcher),
          pacer(progress),
          bits_(maze.bits().size()) {
        std::ranges::copy(maze.bits(), bits_.begin());
        for (const Cell goal : goals) bits_[layout.spot(goal)] |= goal_bit;
    }

    const Layout& layout;
    std::span<const Cell> goals;
    Observer& observer;
    Pacer pacer;

    Sides exits(Spot spot) const { return Sides::open_in(bits_[spot]); }
    bool is_goal(Spot spot) const { return (bits_[spot] & goal_bit) != 0; }
    bool is_seen(Spot spot) const { return (bits_[spot] & seen_bit) != 0; }
    Sides unseen_exits(Spot spot) const {
        const Sides unseen = layout.sides_where(spot, [this](Spot next) { return !is_seen(next); });
        return {exits(spot).bits & unseen.bits};
    }
    /// The side by which a seen cell was first entered.
    Side way_back(Spot spot) const { return static_cast<Side>(bits_[spot] >> way_back_shift); }

    Spot begin(Spot start, StepKind kind) {
        bits_[start] |= seen_bit;
        observer.step(kind, start);
        return start;
    }

    /// Enters an unseen cell by its side `back`.
    void enter(Spot spot, Side back, StepKind kind) {
        layout.fetch_around(&bits_[spot]);
        bits_[spot] |= static_cast<CellBits>(seen_bit | static_cast<int>(back) << way_back_shift);
        observer.step(kind, spot, back);
        pacer.tick();
    }

    /// Goes to an unseen neighbour, and returns it.
    Spot advance(Spot from, Side side, StepKind kind) {
        const Spot next = layout.beside(from, side);
        enter(next, opposite(side), kind);
        return next;
    }

    /// Shuts an open passage, in this copy only, and returns the cell beyond it.
    Spot shut(Spot spot, Side side) {
        const Spot next = layout.beside(spot, side);
        bits_[spot] ^= bit_of(side);
        bits_[next] ^= bit_of(opposite(side));
        return next;
    }

    /// Each cell is entered once, so the ways back form a tree and the route has no loops.
    Route route(Spot start, Spot end) const {
        Route route{layout.cell(start), layout.cell(end)};
        for (Spot here = end; here != start;) {
            const Side back = way_back(here);
            route.moves.push_back(opposite(back));
            here = layout.beside(here, back);
        }
        std::ranges::reverse(route.moves);
        return route;
    }

private:
    // No search reaches a solid cell, so that bit is free to mean something else.
    static constexpr CellBits goal_bit = solid_bit;
    static constexpr CellBits seen_bit = 0x20;
    static constexpr int way_back_shift = 6;

    Bulk<CellBits> bits_;
};

/// Where a solver stopped.
struct Stop {
    Ending ending = Ending::NoWayThrough;
    Spot goal = 0;

    static Stop at(Spot goal) { return {Ending::Found, goal}; }
};

/// Everything is inlined into this one function, so that the search can live in registers.
template <class Solve, class Observer>
[[gnu::flatten]] Solution run_search(const SolveJob& job, Observer&& observer) {
    Search search(job.maze, job.goals, observer, job.progress);
    const Spot start = search.layout.spot(job.start);
    const Stop stop = Solve{}(search, start);
    if (stop.ending != Ending::Found) return {stop.ending};
    return {stop.ending, search.route(start, stop.goal)};
}

/// Compiles an algorithm for both observers, as a function for the catalog.
template <class Solve>
constexpr auto on_search(Solve /*solve*/) {
    return +[](const SolveJob& job) {
        if (job.recorder != nullptr) return run_search<Solve>(job, *job.recorder);
        return run_search<Solve>(job, Unwatched{});
    };
}

}  // namespace skerry::maze
