#pragma once

#include "core/files.hpp"
#include "modes/maze/commands.hpp"

// Files as commands. Both can take a while, so they belong on a worker.

namespace skerry::game::maze_mode {

/// Enough for the largest maze that the window carves, drawn in blocks.
inline constexpr int longest_opened_side = 2 * longest_side + 1;

/// `bytes` are the contents of `path`.
Load read_maze(const Path& path, std::string_view bytes);
LoadShape read_shape(const Path& path);

}  // namespace skerry::game::maze_mode
