#include "island/ocean.hpp"

#include <algorithm>
#include <cmath>

#include "core/error.hpp"
#include "core/text.hpp"

namespace skerry::island {

int Ocean::pit_count() const {
    return static_cast<int>(std::ranges::count(terrain.values(), Terrain::Pit));
}

void Ocean::place_seed(Cell cell) {
    if (!terrain.contains(cell)) {
        refuse("the seed {} is outside the {} ocean", to_string(cell), to_string(size()));
    }
    if (!is_water(cell)) refuse("the seed cannot go on {}, which is a pit", to_string(cell));
    seed = cell;
}

void Ocean::place_finish(Cell cell) {
    if (!is_water(cell) || cell == seed) {
        refuse("the finish cannot go on {}, which is not open water", to_string(cell));
    }
    finish = cell;
}

void Ocean::sprinkle(double percent, Random& random) {
    const Terrain* const under_seed = seed ? &terrain[*seed] : nullptr;
    std::vector<Terrain*> open(size().cell_count());
    std::uint32_t left = 0;
    for (Terrain& cell : terrain.values()) {
        open[left] = &cell;
        left += cell == Terrain::Water && &cell != under_seed;
    }
    for (auto pits = std::lround(percent * left / 100); pits > 0; --pits) {
        Terrain*& picked = open[random.below(left)];
        *picked = Terrain::Pit;
        picked = open[--left];
    }
}

void Ocean::resize(GridSize new_size) {
    Grid<Terrain> resized(new_size);
    for_each_cell(new_size, [&](Cell cell) {
        if (terrain.contains(cell)) resized[cell] = terrain[cell];
    });
    terrain = std::move(resized);
    if (seed && !new_size.contains(*seed)) seed.reset();
    if (finish && !new_size.contains(*finish)) finish.reset();
}

}  // namespace skerry::island
