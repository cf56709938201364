#pragma once

#include <cstddef>
#include <cstdint>
#include <numeric>

#include "maze/maze_random.hpp"
#include "maze/memory.hpp"

namespace skerry::maze {

/// Union-find: each cell points towards the root of its set, and a root points to itself.
class CellSets {
public:
    explicit CellSets(std::size_t count) : parents_(count) {
        std::iota(parents_.begin(), parents_.end(), 0);
    }

    /// False if they were one set already.
    bool unite(CellIndex a, CellIndex b) {
        const ShortCellIndex root_a = root_of(a);
        const ShortCellIndex root_b = root_of(b);
        const ShortCellIndex root = choose(rank(root_a) < rank(root_b), root_a, root_b);
        parents_[a] = parents_[b] = parents_[root_a] = parents_[root_b] = root;
        return root_a != root_b;
    }

    ShortCellIndex& parent(CellIndex cell) { return parents_[cell]; }

private:
    /// A larger set is likelier to hold the best of these, so trees stay low with no sizes kept.
    static std::uint32_t rank(ShortCellIndex cell) { return cell * 0x9E37'79B1U; }

    ShortCellIndex root_of(CellIndex cell) {
        ShortCellIndex root = parents_[cell];
        while (parents_[root] != root)
            [[unlikely]] root = parents_[root] = parents_[parents_[root]];
        return root;
    }

    Bulk<ShortCellIndex> parents_;
};

}  // namespace skerry::maze
