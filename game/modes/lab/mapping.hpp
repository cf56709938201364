#pragma once

#include "island/draw/island_scene.hpp"
#include "island/seed_map.hpp"
#include "modes/lab/state.hpp"

// The Lab's seed map bench.

namespace skerry::game::lab_mode {

/// Begins a map whenever the island board is not the one that was last mapped.
void follow_island(World& world);
void stop_mapping(World& world);

/// The map of the island board as it is now, or null if there is none yet.
const island::SeedMap* current_map(const World& world);

/// A left click runs from its cell; the Pits tool or the right button paints and erases pits.
void touch_map(World& world, const BoardPointer& touch);
void run_from(World& world, Cell seed);

}  // namespace skerry::game::lab_mode
