#pragma once

#include "draw/scene.hpp"
#include "world.hpp"

namespace skerry::game::challenge_mode {

void draw_challenge(Scene& scene, const BoardView& view, const World& world);

}  // namespace skerry::game::challenge_mode
