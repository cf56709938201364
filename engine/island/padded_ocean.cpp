#include "island/padded_ocean.hpp"

#include <algorithm>

namespace skerry::island {

PaddedOcean::PaddedOcean(const Ocean& ocean)
    : ground_(static_cast<std::size_t>(ocean.size().rows + 2) * spot_stride),
      reached_(ocean.size().cell_count() + 1) {
    for (int row = 0; row < ocean.size().rows; ++row) {
        std::ranges::transform(
            ocean.terrain.row(row), &ground(spot_of({row, 0})),
            [](Terrain cell) { return cell == Terrain::Water ? Ground::Water : Ground::Rock; });
    }
    if (ocean.seed) make_land(spot_of(*ocean.seed));
}

std::span<const CellIndex> PaddedOcean::water_in_reach(std::span<const CellIndex> land,
                                                       int enough) {
    // A breadth-first search, with `reached_` as its queue. Found water is hidden as rock until
    // the end, which saves keeping and clearing a grid of marks.
    int found = 0;
    const auto spread_from = [&](CellIndex spot) {
        for (const CellIndex next : around(spot)) {
            const bool water = is_water(next);
            reached_[found] = next;
            found += water;
            ground(next) = water ? Ground::Rock : ground(next);
        }
    };
    for (const CellIndex spot : land) spread_from(spot);
    for (int next = 0; next < found && found < enough; ++next) spread_from(reached_[next]);

    const std::span<const CellIndex> reached = std::span(reached_).first(found);
    for (const CellIndex spot : reached) make_water(spot);
    return reached;
}

}  // namespace skerry::island
