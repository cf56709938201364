#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "core/cell.hpp"

namespace skerry::maze {

/// A cell's byte: which of its sides are open, and whether it is solid. The type is char8_t because
/// a write through unsigned char may change anything, and makes the compiler reload everything.
using CellBits = char8_t;

constexpr CellBits bit_of(Side side) {
    return static_cast<CellBits>(1 << static_cast<int>(side));
}
inline constexpr CellBits side_bits = 0x0F;
inline constexpr CellBits solid_bit = 0x10;

/// A set of sides.
struct Sides {
    unsigned bits = 0;

    static constexpr Sides open_in(CellBits cell) { return {unsigned{cell} & side_bits}; }

    constexpr bool has(Side side) const { return (bits & bit_of(side)) != 0; }
    constexpr bool any() const { return bits != 0; }
    constexpr bool several() const { return (bits & (bits - 1)) != 0; }
    constexpr int count() const { return static_cast<int>(0x4332322132212110ULL >> bits * 4 & 7); }
    constexpr Side first() const { return static_cast<Side>(std::countr_zero(bits)); }
    constexpr Side last() const { return static_cast<Side>(std::bit_width(bits) - 1); }
    constexpr Sides without(Side side) const { return {bits & ~unsigned{bit_of(side)}}; }
};

/// A cell's place in a Layout.
using Spot = std::size_t;
/// A Spot as long lists hold it. It needs only 30 bits, which leaves room for a Side.
using ShortSpot = std::uint32_t;

/// Cells in one flat array with a solid border round them, so that no walk checks its bounds.
/// One border cell serves as the end of a row and the start of the next.
class Layout {
public:
    Layout() = default;
    explicit Layout(GridSize size) : size_(size), steps_{-(size.cols + 1), -1, 1, size.cols + 1} {}

    GridSize size() const { return size_; }
    std::size_t stride() const { return steps_[static_cast<std::size_t>(Side::South)]; }
    std::size_t spot_count() const { return (size_.rows + std::size_t{2}) * stride(); }
    /// Every cell lies in [first(), end()), among border cells.
    Spot first() const { return stride(); }
    Spot end() const { return spot_count() - stride(); }

    Spot spot(Cell cell) const { return (cell.row + std::size_t{1}) * stride() + cell.col; }
    Cell cell(Spot spot) const {
        const auto index = static_cast<int>(spot);
        const auto width = static_cast<int>(stride());
        return {index / width - 1, index % width};
    }
    std::ptrdiff_t step(Side side) const { return steps_[static_cast<std::size_t>(side)]; }
    Spot beside(Spot spot, Side side) const { return spot + step(side); }

    /// Starts fetching rows that a walk at `cell` may soon reach. Off the array, that does nothing.
    void fetch_around(const CellBits* cell) const {
        __builtin_prefetch(cell - 4 * stride());
        __builtin_prefetch(cell + 4 * stride());
    }

    /// The sides of `spot` whose neighbours pass `test`.
    template <class Test>
    Sides sides_where(Spot spot, Test&& test) const {
        const auto bit = [&](Spot neighbour) { return static_cast<unsigned>(test(neighbour)); };
        return {(bit(spot - stride()) + 2 * bit(spot - 1)) +
                4 * (bit(spot + 1) + 2 * bit(spot + stride()))};
    }

    friend bool operator==(const Layout&, const Layout&) = default;

private:
    GridSize size_;
    std::array<std::ptrdiff_t, 4> steps_{};
};

}  // namespace skerry::maze
