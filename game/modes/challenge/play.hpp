#pragma once

// Playing a level: opening it, moving its pits, and watching the run.

#include "modes/challenge/state.hpp"

namespace skerry::game::challenge_mode {

inline constexpr Lane finding_level{"Finding the level"};

Result result_of(const challenge::Level& level, std::span<const Cell> pits);

/// Also puts away whatever was playing.
void show_screen(World& world, Screen screen);
/// With the pits that it was left with, or else the player's best.
void open_record(World& world, std::size_t index);

/// An edit that can be undone. It is scored at once.
void set_pits(World& world, challenge::PitLayout pits);
/// Scores the pits on the board, and ends whatever belonged to the pits before them.
void rescore(World& world);
/// Counts a try, keeps the pits on the board if they are the player's best, and greets a new medal.
void claim_score(World& world);

/// A click places a pit or takes it back, and a drag moves it.
void touch_pits(World& world, const BoardPointer& touch);
/// A system: moves the held pit once a frame, however many cells the mouse crossed.
void follow_grab(World& world);

void watch(World& world);
void stop_watching(World& world);

}  // namespace skerry::game::challenge_mode
