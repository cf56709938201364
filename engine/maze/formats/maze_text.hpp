#pragma once

#include <functional>
#include <string_view>

#include "core/progress.hpp"
#include "maze/draw/maze_scene.hpp"

namespace skerry {

/// Posts and walls, two lines at a time: S and G for the marks, * along the route, and ### in a
/// solid cell.
void write_posts(const MazePicture& picture, const std::function<void(std::string_view)>& sink,
                 Progress& progress);

}  // namespace skerry
