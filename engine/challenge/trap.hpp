#pragma once

#include "challenge/level.hpp"
#include "island/run.hpp"

namespace skerry::challenge {

/// Water that the island went into, and from which it could reach no other.
struct Pocket {
    enum class Kind : std::uint8_t {
        DeadEnd,  // the island tried every path in it, and backed out
        Roomy,    // the island finished inside it
        TooBig,   // the steps ran out while the island was in it
        Cage,     // all that the seed can reach, itself included, after a FAIL
    };

    Kind kind = Kind::DeadEnd;
    std::vector<Cell> cells;  // in reading order
    Cell entrance;            // the first of them that the island took
    int needs = 0;            // the cells that the island still lacked as it went in
    int longest = 0;          // the longest path found from the entrance; 0 if none was tried
    int backtracks = 0;       // made in it, over all visits
    int visits = 1;           // the ways in that were tried; the other figures are of the costliest

    int holds() const { return static_cast<int>(cells.size()); }
};

/// A gap of one cell in a wall of the player's, by which the island left what would be a trap.
/// Closing it would raise the score.
struct Leak {
    Cell gap;
    Cell from;               // the island's cell before the gap
    std::vector<Cell> room;  // what closing the gap would fence off, in reading order
};

/// Why a layout scores as it does. Only a struggle that succeeds has a leak or a roomy pocket, at
/// most one of the two, and only while its trap holds less than half the target.
struct TrapReport {
    std::optional<Pocket> trap;   // the pocket that costs most; none if nothing went wrong
    std::optional<Pocket> roomy;  // shaped by the player, but large enough for the island
    std::optional<Leak> leak;
    std::vector<Cell> out_of_reach;  // all water that the seed cannot reach, in reading order
    std::vector<Cell> sealed_off;    // the part of that which it could reach but for the pits
};

/// `run` is the one that score() gave for these pits.
TrapReport find_trap(const Level& level, std::span<const Cell> pits, const island::Run& run);

/// "holds 20, needs 23". Where there is water enough but no path: "longest path 19, needs 20".
std::string label_of(const Pocket& pocket);

/// A sentence or two on what matters most in the report. Empty if nothing does.
std::string explain(const TrapReport& report);

}  // namespace skerry::challenge
