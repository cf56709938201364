#pragma once

#include <array>
#include <limits>
#include <span>
#include <vector>

#include "island/ocean.hpp"

namespace skerry::island {

/// A cell as one number, so that a neighbour is one addition away. Spots compare as cells do.
enum class CellIndex : int {};

inline constexpr int spot_stride = 2 * max_ocean_extent;

constexpr CellIndex spot_of(Cell cell) {
    return CellIndex{(cell.row + 1) * spot_stride + cell.col};
}

constexpr Cell cell_of(CellIndex spot) {
    const auto index = static_cast<unsigned>(spot);
    return {static_cast<int>(index / spot_stride) - 1, static_cast<int>(index % spot_stride)};
}

/// Sorted by row, then column.
constexpr std::array<CellIndex, 4> around(CellIndex spot) {
    const int index = static_cast<int>(spot);
    return {CellIndex{index - spot_stride}, CellIndex{index - 1}, CellIndex{index + 1},
            CellIndex{index + spot_stride}};
}

/// Up to four spots, held without allocating.
struct FewIndices {
    std::array<CellIndex, 4> spots;
    unsigned count = 0;

    CellIndex* begin() { return spots.data(); }
    CellIndex* end() { return spots.data() + count; }
    unsigned size() const { return count; }
    CellIndex& operator[](unsigned index) { return spots[index]; }
};

/// The ocean as a search sees it: ringed by rock, so that no step needs a bounds check.
class PaddedOcean {
public:
    /// The seed, if there is one, starts as land.
    explicit PaddedOcean(const Ocean& ocean);

    bool is_water(CellIndex spot) const { return ground(spot) == Ground::Water; }
    void make_land(CellIndex spot) { ground(spot) = Ground::Land; }
    void make_water(CellIndex spot) { ground(spot) = Ground::Water; }

    FewIndices water_beside(CellIndex spot) const {
        // Write every neighbour and count only water: no branch for the processor to misguess.
        FewIndices found;
        for (const CellIndex next : around(spot)) {
            found.spots[found.count] = next;
            found.count += is_water(next);
        }
        return found;
    }

    int land_beside(CellIndex spot) const {
        int count = 0;
        for (const CellIndex next : around(spot)) count += ground(next) == Ground::Land;
        return count;
    }

    /// The water that can be reached from `land`, nearest first. The search stops once it has
    /// found `enough`. The result lasts until the next call.
    std::span<const CellIndex> water_in_reach(std::span<const CellIndex> land,
                                              int enough = std::numeric_limits<int>::max());

private:
    enum class Ground : std::uint8_t { Rock, Water, Land };

    Ground& ground(CellIndex spot) { return ground_[static_cast<unsigned>(spot)]; }
    Ground ground(CellIndex spot) const { return ground_[static_cast<unsigned>(spot)]; }

    std::vector<Ground> ground_;
    std::vector<CellIndex> reached_;
};

}  // namespace skerry::island
