#pragma once

#include <string_view>

#include "core/files.hpp"
#include "maze/maze.hpp"

namespace skerry::maze {

/// The darker part of a PNG, without its margins, as large as it fits in the middle of `size`
/// without being stretched. Transparent counts as white.
Mask parse_mask(std::string_view png, GridSize size);
Mask open_mask(const Path& path, GridSize size);

}  // namespace skerry::maze
