#pragma once

#include <map>
#include <string>

#include "core/files.hpp"
#include "core/progress.hpp"
#include "maze/draw/maze_scene.hpp"

namespace skerry {

/// The classic form of a maze with thin walls: a PNG in which every wall, post and passage is one
/// pixel. It goes from the maze's bits to the file's, a row at a time.
void write_maze_bitmap(const Path& path, const MazePicture& picture,
                       const std::map<std::string, std::string>& notes, Progress& progress);

}  // namespace skerry
