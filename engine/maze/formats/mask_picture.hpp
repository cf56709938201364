#pragma once

#include <string_view>

#include "core/progress.hpp"
#include "maze/maze.hpp"

namespace skerry::maze {

/// The darker part of a picture, without its margins, as large as it fits in the middle of `size`
/// without being stretched. Transparent counts as white.
Mask parse_mask(std::string_view picture, GridSize size, Progress& progress);

}  // namespace skerry::maze
