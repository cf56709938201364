#pragma once

#include "draw/board_view.hpp"
#include "draw/scene.hpp"
#include "island/seed_map.hpp"
#include "world.hpp"

namespace skerry::game::lab_mode {

void draw_board(Scene& scene, const BoardView& view, const World& world);

/// Without a map, just the ocean.
void draw_seed_map(Scene& scene, const BoardView& view, const Palette& palette,
                   const island::Board& board, const island::SeedMap* map);
void draw_seed_map_legend(Scene& scene, Rect rect, const island::SeedMap& map,
                          const Palette& palette);

}  // namespace skerry::game::lab_mode
