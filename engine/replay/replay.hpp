#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "core/grid.hpp"
#include "replay/recording.hpp"

namespace skerry {

/// A recording with a playhead. Everything it tells is a function of the playhead alone, which is
/// why stepping back and seeking need no code of their own in islands or mazes.
class Replay {
public:
    explicit Replay(std::shared_ptr<const Recording> recording);

    const Recording& recording() const { return *recording_; }
    const std::shared_ptr<const Recording>& shared_recording() const { return recording_; }

    /// How many steps have been played.
    int position() const { return position_; }
    bool has_played_all() const { return position_ == recording_->size(); }
    /// Whether the run has ended, so that there is a verdict to show.
    bool at_end() const { return has_played_all() && recording_->is_finished(); }
    /// Positions outside the recording go to its nearer end.
    void seek(int position);

    Cost cost() const { return recording_->cost_at(position_); }
    std::optional<Step> last_step() const;
    /// The Adds not yet undone, oldest first.
    std::span<const StepIndex> stack() const { return stack_; }
    /// The newest played step on `cell`, or no_step.
    StepIndex latest_on(Cell cell) const { return latest_[cell]; }
    std::optional<StepKind> state_of(Cell cell) const {
        if (latest_[cell] == no_step) return std::nullopt;
        return (*recording_)[latest_[cell]].kind();
    }
    /// Whether played steps have flipped this side of `cell` an odd number of times.
    bool linked(Cell cell, Side side) const {
        return (links_[cell] >> static_cast<int>(side) & 1) != 0;
    }
    /// How many Backtracks have been played on each cell.
    const Grid<int>& undo_counts() const { return undo_counts_; }

private:
    void play_step();
    void take_step_back();
    void flip_link(Step step);

    std::shared_ptr<const Recording> recording_;
    int position_ = 0;
    std::vector<StepIndex> stack_;
    Grid<StepIndex> latest_;
    Grid<std::uint8_t> links_;
    Grid<int> undo_counts_;
};

}  // namespace skerry
