#pragma once

#include <algorithm>
#include <bit>
#include <numeric>

#include "maze/site.hpp"

namespace skerry::maze {

/// The numbers below a power of two in a random order, worked out one at a time instead of stored.
/// Multiplying by an odd number, adding, and folding the high bits into the low can each be undone,
/// so no number comes twice.
class Shuffle {
public:
    /// Covers at least `count` numbers, and never so few that they would mix poorly.
    Shuffle(std::size_t count, Dice& dice)
        : mask_(std::bit_ceil(static_cast<std::uint32_t>(std::max<std::size_t>(count, 1024))) - 1),
          fold_(std::popcount(mask_) / 2) {
        for (Round& round : rounds_) {
            round.factor = static_cast<std::uint32_t>(dice.bits()) | 1;
            round.offset = static_cast<std::uint32_t>(dice.bits());
        }
    }

    std::size_t size() const { return std::size_t{mask_} + 1; }
    std::uint32_t operator[](std::uint32_t number) const {
        for (const Round round : rounds_) {
            number = (number * round.factor + round.offset) & mask_;
            number ^= number >> fold_;
        }
        return number;
    }

private:
    struct Round {
        std::uint32_t factor;
        std::uint32_t offset;
    };

    std::uint32_t mask_;
    int fold_;
    std::array<Round, 3> rounds_{};
};

/// Union-find: each cell points towards the root of its set, and a root points to itself.
class CellSets {
public:
    explicit CellSets(std::size_t spots) : parents_(spots) {
        std::iota(parents_.begin(), parents_.end(), 0);
    }

    ShortSpot& parent(Spot spot) { return parents_[spot]; }

    /// False if they were one set already.
    bool unite(ShortSpot a, ShortSpot b) {
        const ShortSpot root_a = root_of(a);
        const ShortSpot root_b = root_of(b);
        const ShortSpot root = choose(rank(root_a) < rank(root_b), root_a, root_b);
        parents_[a] = parents_[b] = parents_[root_a] = parents_[root_b] = root;
        return root_a != root_b;
    }

private:
    /// A larger set is likelier to hold the best of these, so the trees stay low with no sizes
    /// kept.
    static std::uint32_t rank(ShortSpot spot) { return spot * 0x9E37'79B1U; }

    ShortSpot root_of(ShortSpot spot) {
        ShortSpot root = parents_[spot];
        while (parents_[root] != root)
            [[unlikely]] root = parents_[root] = parents_[parents_[root]];
        return root;
    }

    Bulk<ShortSpot> parents_;
};

/// Wall 2n is to the east of spot n, and wall 2n + 1 to its south.
struct WallNumber {
    std::uint32_t number;

    Spot spot() const { return number / 2; }
    Side side() const { return static_cast<Side>(static_cast<int>(Side::East) + number % 2); }
    Spot beyond(const Layout& layout) const { return layout.beside(spot(), side()); }
};

/// The next few walls of the shuffle. They lie all over the maze, so nearly every look at one
/// misses the cache; taking each stage for the whole batch lets those waits overlap.
struct WallBatch {
    static constexpr std::uint32_t capacity = 256;

    std::size_t size = 0;
    std::array<WallNumber, capacity> walls{};
    // For each wall, a cell from the set on either side.
    std::array<ShortSpot, capacity> near{};
    std::array<ShortSpot, capacity> far{};

    void draw(const Shuffle& shuffle, std::uint32_t first, std::size_t wall_count) {
        for (std::uint32_t i = 0; i < capacity; ++i) walls[i] = {shuffle[first + i]};
        size = 0;
        for (const WallNumber wall : walls) {
            walls[size] = wall;
            size += static_cast<std::size_t>(wall.number < wall_count);
        }
    }

    /// Climbs three parents from either side of each wall, and drops it if they meet.
    void drop_walls_inside_sets(CellSets& sets, const Layout& layout) {
        for (std::size_t i = 0; i < size; ++i) {
            near[i] = sets.parent(walls[i].spot());
            far[i] = sets.parent(walls[i].beyond(layout));
        }
        for (int climb = 0; climb < 2; ++climb) {
            for (std::size_t i = 0; i < size; ++i) {
                near[i] = sets.parent(near[i]);
                far[i] = sets.parent(far[i]);
            }
        }
        std::size_t kept = 0;
        for (std::size_t i = 0; i < size; ++i) {
            const WallNumber wall = walls[kept] = walls[i];
            const ShortSpot near_set = near[kept] = near[i];
            const ShortSpot far_set = far[kept] = far[i];
            sets.parent(wall.spot()) = near_set;
            sets.parent(wall.beyond(layout)) = far_set;
            kept += static_cast<std::size_t>(near_set != far_set);
        }
        size = kept;
    }
};

template <class Site>
void carve_kruskal(Site& site) {
    const Layout& layout = site.layout;
    const std::size_t wall_count = 2 * layout.end();
    const Shuffle shuffle(wall_count, site.dice);
    CellSets sets(layout.spot_count());
    for (const Part part : site.parts) site.begin(part.start, StepKind::Visit);

    WallBatch batch;
    for (std::uint32_t drawn = 0; drawn < shuffle.size(); drawn += WallBatch::capacity) {
        batch.draw(shuffle, drawn, wall_count);
        site.pacer.tick(static_cast<std::ptrdiff_t>(batch.size / 2));
        batch.drop_walls_inside_sets(sets, layout);
        for (std::size_t i = 0; i < batch.size; ++i) {
            const WallNumber soon = batch.walls[std::min(i + 16, batch.size - 1)];
            __builtin_prefetch(&site[soon.spot()]);
            __builtin_prefetch(&site[soon.beyond(layout)]);
            const WallNumber wall = batch.walls[i];
            if (site.is_solid(wall.spot()) || site.is_solid(wall.beyond(layout))) continue;
            site.join_if(sets.unite(batch.near[i], batch.far[i]), wall.spot(), wall.side());
        }
    }
}

}  // namespace skerry::maze
