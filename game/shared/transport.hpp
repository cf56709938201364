#pragma once

#include "world.hpp"

namespace skerry::game {

/// Works on the current stage. With no run yet, playing starts one.
void move_playhead(World& world, Transport move);

}  // namespace skerry::game
