#pragma once

#include "island/draw/sweep_plot.hpp"
#include "modes/lab/state.hpp"

// The Lab's sweep bench.

namespace skerry::game::lab_mode {

/// A ready-made experiment.
struct Question {
    std::string_view text;
    std::vector<island::Settings> series;
    int most_runs = island::max_sweep_runs;  // fewer where a run is slow
};

std::span<const Question> questions();

/// Adds a series for the plan. It takes the place of one with the same settings.
void start_sweep(World& world, island::SweepPlan plan);
void remove_series(World& world, std::size_t index);
void clear_plot(World& world);
void ask(World& world, const Question& question);

/// Takes what the workers have found so far.
void collect_sweeps(World& world);
bool is_sweeping(const World& world);

/// The picked point, if there is one.
const island::SweepPoint* picked_point(const State& state);
/// Does nothing unless there is such a point.
void pick(State& state, Pick wanted);
/// ← and → go along a series, ↑ and ↓ to another.
void move_pick(State& state, Side side);
void open_picked(World& world, Open which);

}  // namespace skerry::game::lab_mode
