#pragma once

#include "draw/scene.hpp"
#include "world.hpp"

namespace skerry::game {

// These two do nothing under reduced motion.
void start_ripple(World& world, Cell cell);
void start_sparkle(World& world, Cell cell);

void age_entities(Entities& entities, float seconds);

void draw_effects(Scene& scene, const BoardView& view, const Palette& palette,
                  const Entities& entities);

}  // namespace skerry::game
