#pragma once

#include "draw/scene.hpp"
#include "island/ocean.hpp"
#include "world.hpp"

namespace skerry::game::challenge_mode {

void draw_challenge(Scene& scene, const BoardView& view, const World& world);

/// Marks a cell that was given up at first and is land in the end, without hiding the path.
void draw_heat_on_path(Scene& scene, Rect cell, Colour heat);
/// The whole board, as large as fits in `rect`.
void draw_thumbnail(Scene& scene, Rect rect, const island::Ocean& ocean, const Palette& palette);

}  // namespace skerry::game::challenge_mode
