#pragma once

#include <cstdint>
#include <span>

#include "maze/maze.hpp"
#include "maze/maze_random.hpp"
#include "maze/observers.hpp"

namespace skerry::maze {

/// Cells that touch one another: the whole grid, or one piece of a mask.
struct Part {
    ShortCellIndex first;  // in reading order
    ShortCellIndex start;  // picked at random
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
class Carver {
public:
    Carver(const CarveJob& job, Observer& watcher)
        : grid(job.maze.grid()),
          parts(job.parts),
          observer(watcher),
          random(job.rng),
          pacer(job.progress),
          bits_(job.maze.bits().data()) {}

    const SquareGrid& grid;
    std::span<const Part> parts;
    Observer& observer;
    MazeRandom random;
    Pacer pacer;

    bool is_fresh(CellIndex cell) const { return bits_[cell] == 0; }
    bool is_solid(CellIndex cell) const { return (bits_[cell] & solid_bit) != 0; }
    bool is_carved(CellIndex cell) const { return (bits_[cell] & (side_bits | mark_bit)) != 0; }
    Sides fresh_sides(CellIndex cell) const {
        return grid.sides_where(cell, [this](CellIndex next) { return is_fresh(next); });
    }
    Sides carved_sides(CellIndex cell) const {
        return grid.sides_where(cell, [this](CellIndex next) { return is_carved(next); });
    }

    /// Makes a cell the first of its maze, before it has a passage.
    CellIndex begin(CellIndex cell) {
        bits_[cell] = mark_bit;
        return cell;
    }
    /// Carves from the maze into a fresh neighbour, and returns that.
    CellIndex carve(CellIndex from, Side side) {
        const CellIndex next = grid.beside(from, side);
        grid.fetch_around(&bits_[next]);
        bits_[from] |= bit_of(side);
        bits_[next] = bit_of(opposite(side));
        pacer.tick();
        return next;
    }
    /// Opens the wall between two cells, whatever either is part of. There is no branch.
    void open_if(bool wanted, CellIndex cell, Side side) {
        const auto one = static_cast<unsigned>(wanted);
        bits_[cell] |= static_cast<CellBits>(one << static_cast<int>(side));
        bits_[grid.beside(cell, side)] |=
            static_cast<CellBits>(one << static_cast<int>(opposite(side)));
        pacer.tick(one);
    }

    // The same three, each reported as a step.
    CellIndex begin(CellIndex cell, StepKind kind) {
        observer.step(kind, cell);
        return begin(cell);
    }
    CellIndex carve(CellIndex from, Side side, StepKind kind) {
        observer.step(kind, grid.beside(from, side), opposite(side));
        return carve(from, side);
    }
    void join_if(bool wanted, CellIndex cell, Side side, StepKind kind = StepKind::Visit) {
        open_if(wanted, cell, side);
        if (wanted) observer.step(kind, cell, side);
    }
    void join(CellIndex cell, Side side) { join_if(true, cell, side); }

    /// For algorithms that lead every row north: the top row can only be one corridor.
    void carve_top_corridor() {
        CellIndex here = begin(grid.first(), StepKind::Visit);
        for (int col = 1; col < grid.size().cols; ++col) {
            here = carve(here, Side::East, StepKind::Visit);
        }
    }

    /// An algorithm may keep notes in a cell's top two bits. They are wiped when it is done.
    CellBits& operator[](CellIndex cell) { return bits_[cell]; }

private:
    static constexpr CellBits mark_bit = 0x20;

    CellBits* bits_;
};

/// Everything is inlined into this one function, so that the carver can live in registers.
template <class Carve, class Observer>
[[gnu::flatten]] void run_carver(const CarveJob& job, Observer&& observer) {
    Carver carver(job, observer);
    Carve{}(carver);
}

/// Compiles an algorithm for both observers, as a function for the catalog.
template <class Carve>
constexpr auto with_carver(Carve /*carve*/) {
    return +[](const CarveJob& job) {
        if (job.recorder != nullptr) return run_carver<Carve>(job, *job.recorder);
        run_carver<Carve>(job, Unwatched{});
    };
}

}  // namespace skerry::maze
