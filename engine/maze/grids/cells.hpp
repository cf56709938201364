#pragma once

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

/// A set of sides, which a `for` loop takes in the order of all_sides.
struct Sides {
    unsigned bits = 0;

    static constexpr Sides open_in(CellBits cell) { return {unsigned{cell} & side_bits}; }

    constexpr bool has(Side side) const { return (bits & bit_of(side)) != 0; }
    constexpr bool any() const { return bits != 0; }
    constexpr int count() const { return static_cast<int>(0x4332322132212110ULL >> bits * 4 & 7); }
    constexpr Side first() const { return static_cast<Side>(std::countr_zero(bits)); }
    constexpr Side last() const { return static_cast<Side>(std::bit_width(bits) - 1); }
    constexpr Sides without(Side side) const { return {bits & ~unsigned{bit_of(side)}}; }

    constexpr Sides begin() const { return *this; }
    static constexpr Sides end() { return {}; }
    constexpr Side operator*() const { return first(); }
    constexpr void operator++() { bits &= bits - 1; }
    friend constexpr bool operator==(Sides, Sides) = default;
};

/// A cell's place in its grid's flat array.
using CellIndex = std::size_t;
/// A CellIndex as long lists hold it. It needs only 30 bits, which leaves room for a Side.
using ShortCellIndex = std::uint32_t;

/// One side of one cell: a wall, or the way back from a cell that waits to be entered.
struct CellSide {
    std::uint32_t packed;

    static CellSide of(CellIndex cell, Side side) {
        return {static_cast<std::uint32_t>(cell << 2 | static_cast<CellIndex>(side))};
    }
    CellIndex cell() const { return packed >> 2; }
    Side side() const { return static_cast<Side>(packed & 3); }
};

}  // namespace skerry::maze
