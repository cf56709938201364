#include "replay/replay.hpp"

#include <algorithm>

namespace skerry {

Replay::Replay(std::shared_ptr<const Recording> recording)
    : recording_(std::move(recording)),
      latest_(recording_->board(), no_step),
      links_(recording_->board()),
      undo_counts_(recording_->board()) {}

void Replay::seek(int position) {
    position = std::clamp(position, 0, recording_->size());
    while (position_ < position) play_step();
    while (position_ > position) take_step_back();
}

std::optional<Step> Replay::last_step() const {
    if (position_ == 0) return std::nullopt;
    return (*recording_)[position_ - 1];
}

void Replay::play_step() {
    const StepIndex index = position_++;
    const Step step = (*recording_)[index];
    latest_[step.cell()] = index;
    flip_link(step);
    if (step.kind() == StepKind::Add) {
        stack_.push_back(index);
    } else if (step.kind() == StepKind::Backtrack) {
        ++undo_counts_[step.cell()];
        if (recording_->partner(index) != no_step) stack_.pop_back();
    }
}

void Replay::take_step_back() {
    const StepIndex index = --position_;
    const Step step = (*recording_)[index];
    latest_[step.cell()] = recording_->previous_on_cell(index);
    flip_link(step);
    if (step.kind() == StepKind::Add) {
        stack_.pop_back();
    } else if (step.kind() == StepKind::Backtrack) {
        --undo_counts_[step.cell()];
        if (recording_->partner(index) != no_step) stack_.push_back(recording_->partner(index));
    }
}

void Replay::flip_link(Step step) {
    const auto side = step.link();
    if (!side) return;
    const auto flip = [this](Cell cell, Side towards) {
        links_[cell] ^= static_cast<std::uint8_t>(1 << static_cast<int>(towards));
    };
    flip(step.cell(), *side);
    flip(neighbour(step.cell(), *side), opposite(*side));
}

}  // namespace skerry
