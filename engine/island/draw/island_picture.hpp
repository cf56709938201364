#pragma once

#include "island/draw/island_scene.hpp"

namespace skerry {

/// Fills the scene's bounds with an island to take home: title, board and figures.
void draw_island_picture(Scene& scene, const IslandLook& look);

}  // namespace skerry
