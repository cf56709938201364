#pragma once

#include <deque>
#include <optional>
#include <utility>

namespace skerry::game {

/// Tells one press of the mouse from the next. Edits that share one are undone together.
using Gesture = std::optional<unsigned>;

/// Undo and redo, by keeping whole states.
template <class State>
class History {
public:
    static constexpr std::size_t default_depth = 1000;

    /// Call with the state as it is just before an edit.
    void remember(State before, Gesture gesture, std::size_t depth = default_depth) {
        future_.clear();
        if (gesture && gesture == last_gesture_) return;
        last_gesture_ = gesture;
        past_.push_back(std::move(before));
        while (past_.size() > depth) past_.pop_front();
    }

    /// Forgets the oldest states, but never the newest, until the rest weigh no more than `most`.
    template <class Weigh>
    void trim(std::size_t most, Weigh weigh) {
        std::size_t total = 0;
        for (const State& state : past_) total += weigh(state);
        for (; total > most && past_.size() > 1; past_.pop_front()) total -= weigh(past_.front());
    }

    bool can_undo() const { return !past_.empty(); }
    bool can_redo() const { return !future_.empty(); }
    /// These two change `state`, and return false if there was nothing to change it to.
    bool undo(State& state) { return travel(state, past_, future_); }
    bool redo(State& state) { return travel(state, future_, past_); }

private:
    bool travel(State& state, std::deque<State>& from, std::deque<State>& to) {
        if (from.empty()) return false;
        to.push_back(std::exchange(state, std::move(from.back())));
        from.pop_back();
        last_gesture_.reset();
        return true;
    }

    std::deque<State> past_;
    std::deque<State> future_;
    Gesture last_gesture_;
};

}  // namespace skerry::game
