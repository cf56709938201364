#pragma once

#include <algorithm>
#include <limits>
#include <optional>
#include <string>

#include "core/stopwatch.hpp"

namespace skerry::bench {

/// A group of rows. Define one at namespace scope and `./run bench [NAME...]` finds it.
struct Section {
    Section(int order, std::string name, void (*run)());
};

/// A row for a figure that must stay under `most`.
void report_limit(const std::string& what, double figure, std::string_view unit, double most);
/// A row for a time that must beat the baseline's by a factor of `least`. There is no baseline
/// without the reference programs in ../shared.
void report_speedup(const std::string& what, double ms, std::optional<double> baseline_ms,
                    double least);

/// Stops the optimiser from dropping work whose result is unused.
template <class Value>
void keep(const Value& value) {
    asm volatile("" : : "g"(&value) : "memory");
}

template <class Work>
double fastest_ms(int repeats, Work&& work) {
    double fastest = std::numeric_limits<double>::infinity();
    for (int repeat = 0; repeat < repeats; ++repeat) {
        const Stopwatch stopwatch;
        work();
        fastest = std::min(fastest, stopwatch.milliseconds());
    }
    return fastest;
}

}  // namespace skerry::bench
