#pragma once

#include "modes/show/state.hpp"

namespace skerry::game::show {

/// The show's system: sends the scene's commands, and moves a loop along.
void direct(World& world, double seconds);

/// Whether the show will do something by itself.
bool is_waiting(const World& world);

}  // namespace skerry::game::show
