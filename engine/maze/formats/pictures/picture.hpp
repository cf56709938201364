#pragma once

#include "maze/formats/maze_file.hpp"
#include "maze/formats/pictures/raster.hpp"

namespace skerry::maze {

/// `wall` is "dark", "light", or empty to go by the outer wall.
MazeFile read_picture(std::string_view bytes, std::string_view wall, Progress& progress);

/// Nothing unless Skerry wrote this picture, and it has not been cropped or scaled since.
std::optional<MazeFile> read_own_picture(const Raster& raster, Progress& progress);

}  // namespace skerry::maze
