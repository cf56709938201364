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
        : grid(maze.grid()),
          goals(wanted),
          observer(watcher),
          pacer(progress),
          bits_(maze.bits().size()) {
        std::ranges::copy(maze.bits(), bits_.begin());
        for (const Cell goal : goals) bits_[grid.index(goal)] |= goal_bit;
    }

    const SquareGrid& grid;
    std::span<const Cell> goals;
    Observer& observer;
    Pacer pacer;

    Sides exits(CellIndex cell) const { return Sides::open_in(bits_[cell]); }
    bool is_goal(CellIndex cell) const { return (bits_[cell] & goal_bit) != 0; }
    bool is_seen(CellIndex cell) const { return (bits_[cell] & seen_bit) != 0; }
    Sides unseen_exits(CellIndex cell) const {
        const Sides unseen =
            grid.sides_where(cell, [this](CellIndex next) { return !is_seen(next); });
        return {exits(cell).bits & unseen.bits};
    }
    /// The side by which a seen cell was first entered.
    Side way_back(CellIndex cell) const { return static_cast<Side>(bits_[cell] >> way_back_shift); }

    CellIndex begin(CellIndex start) {
        bits_[start] |= seen_bit;
        return start;
    }
    /// Enters an unseen cell by its side `back`.
    CellIndex enter(CellIndex cell, Side back) {
        grid.fetch_around(&bits_[cell]);
        bits_[cell] |= static_cast<CellBits>(seen_bit | static_cast<int>(back) << way_back_shift);
        pacer.tick();
        return cell;
    }
    /// Goes to an unseen neighbour, and returns it.
    CellIndex advance(CellIndex from, Side side) {
        return enter(grid.beside(from, side), opposite(side));
    }

    // The same, each reported as a Visit.
    CellIndex visit_start(CellIndex start) {
        observer.step(StepKind::Visit, start);
        return begin(start);
    }
    CellIndex visit(CellIndex cell, Side back) {
        observer.step(StepKind::Visit, cell, back);
        return enter(cell, back);
    }
    CellIndex visit_beside(CellIndex from, Side side) {
        return visit(grid.beside(from, side), opposite(side));
    }

    /// Shuts an open passage, in this copy only, and returns the cell beyond it.
    CellIndex shut(CellIndex cell, Side side) {
        const CellIndex next = grid.beside(cell, side);
        bits_[cell] ^= bit_of(side);
        bits_[next] ^= bit_of(opposite(side));
        return next;
    }

    /// Each cell is entered once, so the ways back form a tree and the route has no loops.
    Route route(CellIndex start, CellIndex end) const {
        Route route{grid.cell(start), grid.cell(end)};
        for (CellIndex here = end; here != start;) {
            const Side back = way_back(here);
            route.moves.push_back(opposite(back));
            here = grid.beside(here, back);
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
    CellIndex goal = 0;

    static Stop at(CellIndex goal) { return {Ending::Found, goal}; }
};

/// Everything is inlined into this one function, so that the search can live in registers.
template <class Solve, class Observer>
[[gnu::flatten]] Solution run_search(const SolveJob& job, Observer&& observer) {
    Search search(job.maze, job.goals, observer, job.progress);
    const CellIndex start = search.grid.index(job.start);
    const Stop stop = Solve{}(search, start);
    if (stop.ending != Ending::Found) return {stop.ending};
    return {stop.ending, search.route(start, stop.goal)};
}

/// Compiles an algorithm for both observers, as a function for the catalog.
template <class Solve>
constexpr auto with_search(Solve /*solve*/) {
    return +[](const SolveJob& job) {
        if (job.recorder != nullptr) return run_search<Solve>(job, *job.recorder);
        return run_search<Solve>(job, Unwatched{});
    };
}

}  // namespace skerry::maze
