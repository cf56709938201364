#pragma once

#include "island/draw/island_scene.hpp"
#include "island/seed_map.hpp"
#include "world.hpp"

// The Lab's seed map bench.

namespace skerry::game::lab_mode {

/// Begins a map whenever the island board is not the one that was last mapped.
void follow_island(World& world);
void stop_mapping(World& world);

/// The map of the island board as it is now, or null if there is none yet.
const island::SeedMap* current_map(const World& world);

/// A left click runs from its cell; the right button paints and erases pits.
void touch_map(World& world, const BoardPointer& touch);
void run_from(World& world, Cell seed);

/// Without a map, just the ocean.
void draw_seed_map(Scene& scene, const BoardView& view, const Palette& palette,
                   const island::Board& board, const island::SeedMap* map);
void draw_seed_map_legend(Scene& scene, Rect rect, const island::SeedMap& map,
                          const Palette& palette);

}  // namespace skerry::game::lab_mode
