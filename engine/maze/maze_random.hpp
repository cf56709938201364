#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "core/random.hpp"
#include "maze/grids/cells.hpp"

namespace skerry::maze {

/// `condition ? a : b` by arithmetic. Where chance decides, a branch would be guessed wrongly half
/// the time, and one wrong guess costs more than carving a cell.
template <class Number>
constexpr Number choose(bool condition, Number a, Number b) {
    return b ^ ((a ^ b) & -static_cast<Number>(condition));
}

/// `a && b`, likewise without a branch.
constexpr bool both(bool a, bool b) {
    return (static_cast<unsigned>(a) & static_cast<unsigned>(b)) != 0;
}

/// Turns the low 32 bits of a draw into a number in [0, bound).
constexpr std::size_t scaled(std::uint64_t draw, std::size_t bound) {
    return static_cast<std::size_t>((draw & 0xFFFF'FFFF) * bound >> 32);
}

/// The draws that maze algorithms make, each as cheap as it can be.
class MazeRandom {
public:
    explicit MazeRandom(RngNumber number) : random_(number) {}

    std::uint64_t bits() { return random_.bits(); }
    std::size_t below(std::size_t bound) {
        return random_.below(static_cast<std::uint32_t>(bound));
    }
    bool coin() { return few_bits(1) != 0; }
    Side either(Side heads, Side tails) {
        return static_cast<Side>(choose(coin(), static_cast<int>(heads), static_cast<int>(tails)));
    }
    Side any_side() { return static_cast<Side>(few_bits(2)); }
    /// Twelve divides evenly among one, two, three or four sides.
    /// The draw is made a turn early, so that a walk never waits for it.
    Side one_of(Sides sides) { return picks[std::exchange(next_pick_, below(12))][sides.bits]; }

private:
    static constexpr auto picks = [] {
        std::array<std::array<Side, 16>, 12> table{};
        for (int draw = 0; draw < 12; ++draw) {
            for (unsigned bits = 1; bits < 16; ++bits) {
                Sides left{bits};
                for (int skip = draw % left.count(); skip > 0; --skip) {
                    left = left.without(left.first());
                }
                table[draw][bits] = left.first();
            }
        }
        return table;
    }();

    /// The highest set bit of `spare_` marks where its unused bits end.
    unsigned few_bits(int count) {
        if (spare_ >> count == 0) [[unlikely]]
            spare_ = bits() >> 2 | std::uint64_t{1} << 62;
        const auto drawn = static_cast<unsigned>(spare_) & ((1U << count) - 1);
        spare_ >>= count;
        return drawn;
    }

    Random random_;
    std::uint64_t spare_ = 0;
    std::size_t next_pick_ = below(12);
};

}  // namespace skerry::maze
