#pragma once

#include <array>
#include <cstddef>

#include "core/cell.hpp"
#include "maze/grids/cells.hpp"

namespace skerry::maze {

/// Cells in one flat array with a solid border round them, so that no walk checks its bounds.
/// One border cell serves as the end of a row and the start of the next.
class SquareGrid {
public:
    SquareGrid() = default;
    explicit SquareGrid(GridSize size)
        : size_(size), steps_{-(size.cols + 1), -1, 1, size.cols + 1} {}

    GridSize size() const { return size_; }
    std::size_t stride() const { return steps_[static_cast<std::size_t>(Side::South)]; }
    std::size_t index_count() const { return (size_.rows + std::size_t{2}) * stride(); }
    /// Every cell lies in [first(), end()), among border cells.
    CellIndex first() const { return stride(); }
    CellIndex end() const { return index_count() - stride(); }

    CellIndex index(Cell cell) const { return (cell.row + std::size_t{1}) * stride() + cell.col; }
    Cell cell(CellIndex index) const {
        const auto place = static_cast<int>(index);
        const auto width = static_cast<int>(stride());
        return {place / width - 1, place % width};
    }
    std::ptrdiff_t step(Side side) const { return steps_[static_cast<std::size_t>(side)]; }
    CellIndex beside(CellIndex index, Side side) const { return index + step(side); }
    /// The side of `from` on which its neighbour `to` lies.
    Side side_towards(CellIndex from, CellIndex to) const {
        const auto offset = static_cast<std::ptrdiff_t>(to - from);
        return static_cast<Side>(int{offset >= -1} + int{offset > 0} + int{offset > 1});
    }

    /// Starts fetching rows that a walk at `cell` may soon reach. Off the array, that does nothing.
    void fetch_around(const CellBits* cell) const {
        __builtin_prefetch(cell - 4 * stride());
        __builtin_prefetch(cell + 4 * stride());
    }

    /// The sides of `index` whose neighbours pass `test`.
    template <class Test>
    Sides sides_where(CellIndex index, Test&& test) const {
        const auto bit = [&](CellIndex neighbour) {
            return static_cast<unsigned>(test(neighbour));
        };
        return {(bit(index - stride()) + 2 * bit(index - 1)) +
                4 * (bit(index + 1) + 2 * bit(index + stride()))};
    }

    friend bool operator==(const SquareGrid&, const SquareGrid&) = default;

private:
    GridSize size_;
    std::array<std::ptrdiff_t, 4> steps_{};
};

}  // namespace skerry::maze
