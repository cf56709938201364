#pragma once

#include "modes/maze/commands.hpp"
#include "shared/mode_rules.hpp"

namespace skerry::game::maze_mode {

/// Enough for the largest maze that the window carves, drawn in blocks.
inline constexpr int longest_opened_side = 2 * longest_side + 1;

/// A maze or a shape as a command, or nothing if the file is neither. It belongs on a worker.
std::optional<Opened> open_maze_file(const OpenFile& file, std::string_view bytes,
                                     Progress& progress);

}  // namespace skerry::game::maze_mode
