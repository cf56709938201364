#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/cell.hpp"

namespace skerry {

enum class StepKind : std::uint8_t {
    Add,        // push the cell on the stack
    Backtrack,  // pop it again
    // Algorithms without a stack show their working with these:
    Visit,     // the cell is settled: part of the maze, or explored by a solver
    Frontier,  // the cell waits its turn
    Walk,      // a walker or a scan passes the cell
    Discard,   // the cell is ruled out: an erased loop, a filled dead end
    Wall,      // a wall goes up beside the cell
};

/// Whether a step takes work back, and so counts and flashes as a backtrack.
constexpr bool undoes(StepKind kind) {
    return kind == StepKind::Backtrack || kind == StepKind::Discard;
}

/// One recorded event, packed into four bytes so that long runs stay small and quick to write.
class Step {
public:
    /// Boards with more rows or columns than this cannot be recorded.
    static constexpr int max_extent = 1 << 13;

    Step() = default;
    constexpr Step(StepKind kind, Cell cell)
        : bits_(static_cast<std::uint32_t>(cell.row) << 19 |
                static_cast<std::uint32_t>(cell.col) << 6 | static_cast<std::uint32_t>(kind)) {}
    /// A step that also flips the link between `cell` and its neighbour on side `link`.
    constexpr Step(StepKind kind, Cell cell, Side link) : Step(kind, cell) {
        bits_ |= has_link | static_cast<std::uint32_t>(link) << 3;
    }

    constexpr StepKind kind() const { return static_cast<StepKind>(bits_ & 7); }
    constexpr Cell cell() const {
        return {static_cast<int>(bits_ >> 19), static_cast<int>(bits_ >> 6) % max_extent};
    }
    constexpr std::optional<Side> link() const {
        if ((bits_ & has_link) == 0) return std::nullopt;
        return static_cast<Side>(bits_ >> 3 & 3);
    }

    friend constexpr bool operator==(Step, Step) = default;

private:
    static constexpr std::uint32_t has_link = 1 << 5;
    std::uint32_t bits_;
};

using StepQueue = std::vector<Step>;

}  // namespace skerry
