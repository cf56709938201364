#pragma once

#include <vector>

#include "core/cell.hpp"

namespace skerry::maze {

/// A path that passes no cell twice. It is kept as moves, a byte each, as it can be very long.
struct Route {
    Cell start;
    Cell end;
    std::vector<Side> moves;

    std::size_t length() const { return moves.size(); }

    /// Visits every cell from the start to the end, both included.
    template <class Visit>
    void for_each_cell(Visit&& visit) const {
        Cell cell = start;
        visit(cell);
        for (const Side move : moves) visit(cell = neighbour(cell, move));
    }

    std::vector<Cell> cells() const {
        std::vector<Cell> passed;
        passed.reserve(length() + 1);
        for_each_cell([&](Cell cell) { passed.push_back(cell); });
        return passed;
    }

    friend bool operator==(const Route&, const Route&) = default;
};

}  // namespace skerry::maze
