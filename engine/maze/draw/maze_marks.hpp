#pragma once

#include <span>

#include "maze/draw/maze_scene.hpp"

namespace skerry {

/// What stands in a garden: crosses, the lighthouse, flags, the puffin and its celebration.
void add_maze_marks(Scene& scene, const MazePicture& picture, const BoardView& view,
                    std::span<const Flash> flashes, const Palette& palette);

}  // namespace skerry
