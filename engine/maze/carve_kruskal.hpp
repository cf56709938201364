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

/// Union-find: each cell points towards the lowest spot of its set.
class CellSets {
public:
    explicit CellSets(std::size_t spots) : parents_(spots) {
        std::iota(parents_.begin(), parents_.end(), 0);
    }

    void prefetch(Spot spot) const { __builtin_prefetch(&parents_[spot]); }

    /// False if they were one set already.
    bool unite(Spot a, Spot b) {
        const ShortSpot root_a = root_of(a);
        const ShortSpot root_b = root_of(b);
        parents_[a] = parents_[b] = parents_[root_a] = parents_[root_b] = std::min(root_a, root_b);
        return root_a != root_b;
    }

private:
    /// Three hops nearly always reach the root, and cost less than asking after each.
    ShortSpot root_of(Spot spot) {
        const ShortSpot parent = parents_[spot];
        ShortSpot root = parents_[parents_[parent]];
        while (parents_[root] != root)
            [[unlikely]] root = parents_[root] = parents_[parents_[root]];
        return parents_[parent] = root;
    }

    Bulk<ShortSpot> parents_;
};

/// Wall 2n is to the east of spot n, and wall 2n + 1 to its south.
struct WallNumber {
    std::uint32_t number;

    Spot spot() const { return number / 2; }
    Side side() const { return static_cast<Side>(static_cast<int>(Side::East) + number % 2); }
};

template <class Site>
void carve_kruskal(Site& site) {
    const Layout& layout = site.layout;
    const std::size_t wall_count = 2 * layout.end();
    const Shuffle shuffle(wall_count, site.dice);
    CellSets sets(layout.spot_count());
    for (const Part part : site.parts) site.begin(part.start, StepKind::Visit);
    // Walls are drawn a batch ahead, so that their cells are fetched from memory side by side.
    constexpr std::uint32_t batch = 128;
    for (std::size_t drawn = 0; drawn < shuffle.size(); drawn += batch) {
        std::array<WallNumber, batch> walls;
        for (std::uint32_t i = 0; i < batch; ++i) {
            walls[i] = {shuffle[static_cast<std::uint32_t>(drawn) + i]};
        }
        std::size_t kept = 0;
        for (const WallNumber wall : walls) {
            walls[kept] = wall;
            kept += static_cast<std::size_t>(wall.number < wall_count);
        }
        for (const WallNumber wall : std::span(walls).first(kept)) {
            sets.prefetch(wall.spot());
            sets.prefetch(layout.beside(wall.spot(), wall.side()));
            __builtin_prefetch(&site[wall.spot()]);
            __builtin_prefetch(&site[layout.beside(wall.spot(), wall.side())]);
        }
        for (const WallNumber wall : std::span(walls).first(kept)) {
            const Spot here = wall.spot();
            const Spot next = layout.beside(here, wall.side());
            if (site.is_solid(here) || site.is_solid(next)) continue;
            site.join_if(sets.unite(here, next), here, wall.side());
        }
        site.pacer.tick(static_cast<std::ptrdiff_t>(kept / 2));
    }
}

}  // namespace skerry::maze
