#pragma once

#include "world.hpp"

namespace skerry::game {

/// One frame of simulation: every system, in order.
void simulate(World& world, double seconds);

/// Waits for all work in the background and takes its results, for scripts and tests.
void settle(World& world);

/// Whether the next frame could differ from this one with no input.
bool is_lively(const World& world);

/// Starts saving whatever has changed, without the usual wait for more.
void keep_everything(World& world);

/// Cancels all work but saves, keeps what is not yet kept, and waits until it is on the disk.
void leave(World& world);

}  // namespace skerry::game
