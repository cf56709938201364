#pragma once

#include <cstdint>
#include <iterator>
#include <pcg_random.hpp>
#include <utility>

namespace skerry {

/// The number that fixes all chance in a run: `--rng` on the command line.
using RngNumber = std::uint64_t;

/// Gives the same draws on every platform, which the standard distributions do not. Saved boards
/// and share codes hold an RngNumber, so these draws are part of their formats.
class Random {
public:
    explicit Random(RngNumber number) : engine_(number) {}

    std::uint64_t bits() { return engine_(); }

    /// A number in [0, bound), by multiplying instead of dividing.
    std::uint32_t below(std::uint32_t bound) {
        return static_cast<std::uint32_t>(((bits() >> 32) * bound) >> 32);
    }

    /// Fisher–Yates: swap a randomly picked item to the end, then repeat on the rest.
    template <class Items>
    void shuffle(Items& items) {
        for (auto left = static_cast<std::uint32_t>(std::size(items)); left > 1; --left) {
            std::swap(items[below(left)], items[left - 1]);
        }
    }

private:
    pcg64_oneseq_once_insecure engine_;
};

/// An unrelated number for part `part` of a job, so that parts can run in any order.
inline RngNumber derive(RngNumber number, std::uint64_t part) {
    return Random(Random(number).bits() + part).bits();
}

/// Unpredictable, and short enough to read aloud.
RngNumber fresh_rng_number();

}  // namespace skerry
