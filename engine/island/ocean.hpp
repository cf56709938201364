#pragma once

#include <optional>

#include "core/grid.hpp"
#include "core/random.hpp"

namespace skerry::island {

inline constexpr int max_ocean_extent = 256;
inline constexpr GridSize default_ocean_size{20, 30};

enum class Terrain : std::uint8_t { Water, Pit };

/// What the player paints. The seed, once placed, is always on water.
struct Ocean {
    Grid<Terrain> terrain{default_ocean_size};
    std::optional<Cell> seed;
    std::optional<Cell> finish;  // where a landfall level must end

    GridSize size() const { return terrain.size(); }
    bool is_water(Cell cell) const {
        return terrain.contains(cell) && terrain[cell] == Terrain::Water;
    }
    int pit_count() const;

    /// Refuses a cell that is outside the ocean or a pit.
    void place_seed(Cell cell);
    /// Refuses the same, and the seed.
    void place_finish(Cell cell);
    /// Turns `percent` of the open water into pits, to the nearest cell and never the seed.
    void sprinkle(double percent, Random& random);
    /// Keeps whatever still fits, from the top left.
    void resize(GridSize new_size);

    friend bool operator==(const Ocean&, const Ocean&) = default;
};

}  // namespace skerry::island
