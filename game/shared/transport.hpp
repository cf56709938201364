#pragma once

#include "world.hpp"

namespace skerry::game {

/// Works on the current stage. With no run yet, playing starts one.
void move_playhead(World& world, Transport move);

/// The one rule for hurrying. Under Auto speed no run takes more than twenty seconds; a show sets
/// its own pace.
void hurry_long_run(const World& world, Stage& stage);

/// Plays a run from its first step. Nobody would sit through one that ends Too Complex, so that is
/// rushed until the user steps in.
void play_run(World& world, Mode mode, std::shared_ptr<const Recording> recording,
              std::shared_ptr<const Narrator> narrator);

}  // namespace skerry::game
