#pragma once

#include "world.hpp"

namespace skerry::game {

/// One frame of simulation: every system, in order.
void simulate(World& world, double seconds);

/// Waits for all work in the background and takes its results, for scripts and tests.
void settle(World& world);

/// Whether the next frame could differ from this one with no input.
bool is_lively(const World& world);

/// Runs `work`, and turns a refusal from it into the world's notice.
void noting_refusals(World& world, const std::function<void()>& work);

}  // namespace skerry::game
