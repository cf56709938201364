#pragma once

#include "island/draw/island_scene.hpp"
#include "world.hpp"

namespace skerry::game::island_mode {

void draw_board(Scene& scene, const BoardView& view, const World& world);

/// `board` with the current stage's run on it.
IslandLook staged_look(const World& world, const island::Board& board);

}  // namespace skerry::game::island_mode
