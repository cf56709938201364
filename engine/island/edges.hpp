#pragma once

#include <algorithm>

#include "island/padded_ocean.hpp"

// The two rules for the growing edge. Each says which cells of the island (oldest first) may
// grow, collects the water beside them, and can sort that by row, then column.

namespace skerry::island {

struct TipEdge {
    explicit TipEdge(int /*deepest*/) {}

    static std::span<const CellIndex> growing(std::span<const CellIndex> island) {
        return island.last(1);
    }
    static FewIndices collect(const PaddedOcean& waters, std::span<const CellIndex> island) {
        return waters.water_beside(island.back());
    }
    static void sort(FewIndices& /*collected in order*/) {}
};

class CoastEdge {
public:
    explicit CoastEdge(int deepest) : coast_at_size_(deepest + 1) {}

    static std::span<const CellIndex> growing(std::span<const CellIndex> island) { return island; }

    /// The coast is the calling level's coast, less the newest cell, plus the water that only the
    /// newest cell touches. So the whole island is never walked.
    /// Inlined, since WebAssembly would pass the spans through memory, at twice the cost in all.
    [[gnu::always_inline]] std::span<CellIndex> collect(const PaddedOcean& waters,
                                                        std::span<const CellIndex> island) {
        const std::span<const CellIndex> before = coast_at_size_[island.size() - 1].cells;
        Coast& coast = coast_at_size_[island.size()];
        if (coast.room.size() < before.size() + 4) coast.room.resize(before.size() + 4);
        CellIndex* end = coast.room.data();
        const CellIndex newest = island.back();
        for (const CellIndex spot : before) {
            if (spot != newest) *end++ = spot;
        }
        for (const CellIndex spot : around(newest)) {
            if (waters.is_water(spot) && waters.land_beside(spot) == 1) *end++ = spot;
        }
        return coast.cells = {coast.room.data(), end};
    }

    /// An insertion sort, because all but the last few are usually in order already.
    static void sort(std::span<CellIndex> coast) {
        for (auto next = std::is_sorted_until(coast.begin(), coast.end()); next != coast.end();
             ++next) {
            std::rotate(std::upper_bound(coast.begin(), next, *next), next, next + 1);
        }
    }

private:
    struct Coast {
        std::vector<CellIndex> room;  // only ever grows
        std::span<CellIndex> cells;
    };

    std::vector<Coast> coast_at_size_;
};

}  // namespace skerry::island
