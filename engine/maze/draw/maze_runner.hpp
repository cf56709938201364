#pragma once

#include <optional>

#include "draw/puffin.hpp"
#include "maze/draw/maze_scene.hpp"

namespace skerry {

/// The puffin, as carver, solver or walker.
struct Runner {
    Cell cell;
    Point offset;    // in cells, on its way to the next
    float lift = 0;  // in cells
    PuffinPose pose;
    /// Once it has reached a goal, how far the celebration has come, from 0 to 1.
    std::optional<float> cheer;
};

std::optional<Runner> runner_of(const MazePicture& picture);

}  // namespace skerry
