#pragma once

#include "island/run.hpp"
#include "world.hpp"

namespace skerry::game::island_mode {

/// An island run, ready to be played on any stage.
struct Performance {
    std::shared_ptr<const Recording> recording;
    std::shared_ptr<const Narrator> narrator;
};

Performance perform(const island::Board& board, Progress& progress);

/// Plays a run. One that ends Too Complex is rushed through, as nobody would sit through it.
void play(World& world, Mode mode, const Performance& performance);

/// Records the island board's run on a worker, then plays it.
void start_run(World& world);
/// Ends the run, and any work on its behalf, so that two runs never mix.
void stop_run(World& world);

/// Whether the Too Complex screen is in front of the board.
bool shows_too_complex(const World& world);

}  // namespace skerry::game::island_mode
