#pragma once

#include <optional>
#include <string>
#include <vector>

#include "replay/cost.hpp"
#include "replay/step.hpp"

namespace skerry {

/// A step's place in its queue.
using StepIndex = int;
inline constexpr StepIndex no_step = -1;

enum class Outcome : std::uint8_t { Success, Fail, TooComplex };

inline constexpr std::array all_outcomes{Outcome::Success, Outcome::Fail, Outcome::TooComplex};

/// As CSV and JSON spell it.
constexpr std::string_view key_of(Outcome outcome) {
    return std::array{"success", "fail", "too_complex"}[static_cast<std::size_t>(outcome)];
}

struct Verdict {
    Outcome outcome = Outcome::Success;
    std::string reason;  // may be empty
};

/// A run, indexed so that a replay can move through it in both directions.
class Recording {
public:
    /// Without a verdict the run is unfinished: these are its steps so far.
    Recording(GridSize board, StepQueue steps, std::optional<Verdict> verdict);

    GridSize board() const { return board_; }
    bool is_finished() const { return verdict_.has_value(); }
    const Verdict& verdict() const { return verdict_.value(); }
    const StepQueue& steps() const { return steps_; }
    int size() const { return static_cast<int>(steps_.size()); }
    Step operator[](StepIndex index) const { return steps_[index]; }

    /// The last earlier step on the same cell, or no_step.
    StepIndex previous_on_cell(StepIndex index) const { return previous_on_cell_[index]; }
    /// The Backtrack that undoes an Add, or the Add that a Backtrack undoes; else no_step.
    StepIndex partner(StepIndex index) const { return partner_[index]; }
    /// The cost of the first `position` steps. A Discard counts as a backtrack, a Visit or a Wall
    /// as an add; looking around (Frontier, Walk) is free.
    Cost cost_at(int position) const { return cost_at_[position]; }

    std::size_t bytes_held() const;

private:
    GridSize board_;
    StepQueue steps_;
    std::optional<Verdict> verdict_;
    std::vector<StepIndex> previous_on_cell_;
    std::vector<StepIndex> partner_;
    std::vector<Cost> cost_at_;
};

}  // namespace skerry
