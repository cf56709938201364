#pragma once

#include "island/run.hpp"
#include "modes/island/state.hpp"

namespace skerry::game::island_mode {

/// An island run, ready to be played on any stage.
struct Performance {
    std::shared_ptr<const Recording> recording;
    std::shared_ptr<const Narrator> narrator;
};

Performance perform(const island::Board& board, Progress& progress);

/// Plays the island board's run from its first step.
void start_run(World& world);
/// Ends the run. If there is a seed, the finished island takes its place within the frame.
void regrow_soon(World& world);
/// The mode's system: regrows the island once a frame, however many cells the brush has crossed.
void follow_edits(World& world);
void run_ended(World& world);
/// Ends the run, and any work on its behalf, so that two runs never mix.
void stop_run(World& world);

Finish lend_to_show(World& world);

/// Whether the Too Complex screen is in front of the board.
bool shows_too_complex(const World& world);

}  // namespace skerry::game::island_mode
