#pragma once

#include <span>

#include "maze/dice.hpp"
#include "maze/maze.hpp"
#include "maze/observers.hpp"

namespace skerry::maze {

/// Cells that touch one another: the whole grid, or one piece of a mask.
struct Part {
    ShortSpot first;  // in reading order
    ShortSpot start;  // picked at random
    std::uint32_t cell_count;
};

/// What a generator is given. The maze has every wall standing.
struct CarveJob {
    Maze& maze;
    std::span<const Part> parts;
    RngNumber rng;
    Progress& progress;
    Recorder* recorder;  // null when nobody watches
};

/// A maze being carved. It tells the observer and the progress what happens, so that the
/// algorithms need not. A cell is fresh while its byte is 0, so carving to it also marks it.
template <class Observer>
class Site {
public:
    // An algorithm may keep notes in the top bits of a cell. They are wiped when it is done.
    static constexpr CellBits mark_bit = 0x20;
    static constexpr int arrow_shift = 6;

    Site(const CarveJob& job, Observer& watcher)
        : layout(job.maze.layout()),
          parts(job.parts),
          observer(watcher),
          dice(job.rng),
          pacer(job.progress),
          bits_(job.maze.bits().data()) {}

    const Layout& layout;
    std::span<const Part> parts;
    Observer& observer;
    Dice dice;
    Pacer pacer;

    bool is_fresh(Spot spot) const { return bits_[spot] == 0; }
    bool is_solid(Spot spot) const { return (bits_[spot] & solid_bit) != 0; }
    bool is_carved(Spot spot) const { return (bits_[spot] & (side_bits | mark_bit)) != 0; }
    Sides fresh_sides(Spot spot) const {
        return layout.sides_where(spot, [this](Spot next) { return is_fresh(next); });
    }
    Sides carved_sides(Spot spot) const {
        return layout.sides_where(spot, [this](Spot next) { return is_carved(next); });
    }

    /// Makes a cell the first of its maze, before it has a passage.
    Spot begin(Spot spot, StepKind kind) {
        bits_[spot] = mark_bit;
        observer.step(kind, spot);
        return spot;
    }

    /// Carves from the maze into a neighbour that is not yet part of it, and returns that.
    Spot extend(Spot from, Side side, StepKind kind) {
        const Spot next = layout.beside(from, side);
        layout.fetch_around(&bits_[next]);
        bits_[from] |= bit_of(side);
        bits_[next] = bit_of(opposite(side));
        observer.step(kind, next, opposite(side));
        pacer.tick();
        return next;
    }

    /// Carves from a cell to a neighbour, whatever either is part of. There is no branch.
    void join_if(bool wanted, Spot spot, Side side, StepKind kind = StepKind::Visit) {
        flip_if(wanted, spot, side);
        if (wanted) observer.step(kind, spot, side);
    }
    void join(Spot spot, Side side) { join_if(true, spot, side); }

    /// Opens a wall that stands, or raises one that does not, and tells nobody.
    void flip_if(bool wanted, Spot spot, Side side) {
        const auto one = static_cast<unsigned>(wanted);
        bits_[spot] ^= static_cast<CellBits>(one << static_cast<int>(side));
        bits_[layout.beside(spot, side)] ^=
            static_cast<CellBits>(one << static_cast<int>(opposite(side)));
    }

    /// Leaves an arrow in a cell that is not yet carved, after which it is no longer fresh.
    void set_arrow(Spot spot, Side side) {
        bits_[spot] = static_cast<CellBits>(static_cast<int>(side) << arrow_shift);
    }
    Side arrow(Spot spot) const { return static_cast<Side>(bits_[spot] >> arrow_shift); }

    CellBits& operator[](Spot spot) { return bits_[spot]; }

private:
    CellBits* bits_;
};

/// Everything is inlined into this one function, so that the site can live in registers.
template <class Carve, class Observer>
[[gnu::flatten]] void run_on_site(const CarveJob& job, Observer&& observer) {
    Site site(job, observer);
    Carve{}(site);
}

/// Compiles an algorithm for both observers, as a function for the catalog.
template <class Carve>
constexpr auto on_site(Carve /*carve*/) {
    return +[](const CarveJob& job) {
        if (job.recorder != nullptr) return run_on_site<Carve>(job, *job.recorder);
        run_on_site<Carve>(job, Unwatched{});
    };
}

}  // namespace skerry::maze
