#pragma once

#include <array>
#include <limits>
#include <span>
#include <vector>

#include "island/ocean.hpp"

namespace skerry::island {

/// A cell as one number, so that a neighbour is one addition away. Spots compare as cells do.
enum class Spot : int {};

inline constexpr int spot_stride = 2 * max_ocean_extent;

constexpr Spot spot_of(Cell cell) {
    return Spot{(cell.row + 1) * spot_stride + cell.col};
}

constexpr Cell cell_of(Spot spot) {
    const auto index = static_cast<unsigned>(spot);
    return {static_cast<int>(index / spot_stride) - 1, static_cast<int>(index % spot_stride)};
}

/// Sorted by row, then column.
constexpr std::array<Spot, 4> around(Spot spot) {
    const int index = static_cast<int>(spot);
    return {Spot{index - spot_stride}, Spot{index - 1}, Spot{index + 1}, Spot{index + spot_stride}};
}

/// Up to four spots, held without allocating.
struct FewSpots {
    std::array<Spot, 4> spots;
    unsigned count = 0;

    Spot* begin() { return spots.data(); }
    Spot* end() { return spots.data() + count; }
    unsigned size() const { return count; }
    Spot& operator[](unsigned index) { return spots[index]; }
};

/// The ocean as a search sees it: ringed by rock, so that no step needs a bounds check.
class Waters {
public:
    /// The seed, if there is one, starts as land.
    explicit Waters(const Ocean& ocean);

    bool is_water(Spot spot) const { return ground(spot) == Ground::Water; }
    void make_land(Spot spot) { ground(spot) = Ground::Land; }
    void make_water(Spot spot) { ground(spot) = Ground::Water; }

    FewSpots water_beside(Spot spot) const {
        // Write every neighbour and count only water: no branch for the processor to misguess.
        FewSpots found;
        for (const Spot next : around(spot)) {
            found.spots[found.count] = next;
            found.count += is_water(next);
        }
        return found;
    }

    int land_beside(Spot spot) const {
        int count = 0;
        for (const Spot next : around(spot)) count += ground(next) == Ground::Land;
        return count;
    }

    /// The water that can be reached from `land`, nearest first. The search stops once it has
    /// found `enough`. The result lasts until the next call.
    std::span<const Spot> water_in_reach(std::span<const Spot> land,
                                         int enough = std::numeric_limits<int>::max());

private:
    enum class Ground : std::uint8_t { Rock, Water, Land };

    Ground& ground(Spot spot) { return ground_[static_cast<unsigned>(spot)]; }
    Ground ground(Spot spot) const { return ground_[static_cast<unsigned>(spot)]; }

    std::vector<Ground> ground_;
    std::vector<Spot> reached_;
};

}  // namespace skerry::island
