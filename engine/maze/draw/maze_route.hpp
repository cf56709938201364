#pragma once

#include <algorithm>
#include <vector>

#include "core/grid.hpp"
#include "maze/grids/cells.hpp"
#include "maze/route.hpp"

namespace skerry {

/// A route looked up by cell, so that drawing a view of it costs the same however long it is.
/// Make one when the route changes, not once a frame.
class RouteMap {
public:
    /// Set for every cell of the route, beside maze::bit_of() each side by which it goes on.
    static constexpr maze::CellBits on_route = 0x10;

    RouteMap(const maze::Route& route, GridSize board);

    /// At `level` 0, one entry a cell. Each further level halves the rows and columns, and tells
    /// only whether the route passes through that square of cells.
    const Grid<maze::CellBits>& at_level(int level) const {
        // A board that is smaller than a pixel asks for more halvings than it has.
        return levels_[std::min<std::size_t>(level, levels_.size() - 1)];
    }
    maze::Sides sides(Cell cell) const { return maze::Sides::open_in(levels_[0][cell]); }
    Cell end() const { return end_; }

private:
    Cell end_;
    std::vector<Grid<maze::CellBits>> levels_;
};

}  // namespace skerry
