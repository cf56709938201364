#pragma once

namespace skerry {

/// Every backtrack undoes an add, so the ratio can never pass this.
inline constexpr double ratio_ceiling = 50;

struct Cost {
    int adds = 0;
    int backtracks = 0;

    int steps() const { return adds + backtracks; }
    /// Backtracks as a percentage of all steps.
    double ratio() const { return steps() == 0 ? 0 : 100.0 * backtracks / steps(); }
    /// Backtracks as a percentage of adds.
    double work_undone() const { return adds == 0 ? 0 : 100.0 * backtracks / adds; }

    friend bool operator==(Cost, Cost) = default;
};

}  // namespace skerry
