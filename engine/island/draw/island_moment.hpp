#pragma once

#include <optional>
#include <vector>

#include "island/draw/island_scene.hpp"

namespace skerry {

/// What stands where at one moment of a run, in cells and seconds. It knows no pixels.
class IslandMoment {
public:
    static constexpr int highest_hill = 4;

    /// Land that is still coming up.
    struct Rising {
        Cell cell;
        float along;  // from 0 to 1
    };

    explicit IslandMoment(const IslandLook& look);

    /// 0 for anything but settled land, 1 on the coast, and more inland.
    int height(Cell cell) const { return heights_.contains(cell) ? heights_[cell] : 0; }
    bool is_land(Cell cell) const { return height(cell) > 0; }
    /// How far the land of a cell has come up, from 0 to 1. Any other cell gives 1.
    float risen(Cell cell) const;
    /// Seconds since the playhead passed `position`, or very many if nothing should move for it.
    float seconds_since(int position) const;
    /// How far along a part of the ending is, if the run has ended with `outcome`; else 0.
    float ending(Outcome with, float start, float span) const;

    std::vector<Cell> cells;  // the island, seed first
    CellRange extent;         // holds all of them
    std::vector<Rising> rising;
    std::vector<Flash> flashes;
    std::vector<Cell> candidates;
    std::vector<Cell> lagoon;  // after a FAIL: the water in reach that is lit, nearest first
    std::optional<Outcome> outcome;

private:
    void raise_land();
    void raise_hills();

    const IslandLook& look_;
    Grid<std::uint8_t> heights_;
};

/// Whether a run that was cut short was still going round and round in this cell: it was undone,
/// and visited after the first tenth of the run.
bool is_in_trap(const Replay& replay, Cell cell);

}  // namespace skerry
