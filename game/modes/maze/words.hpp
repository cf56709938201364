#pragma once

#include "modes/maze/state.hpp"

namespace skerry::game::maze_mode {

std::string board_title(const World& world);
std::string board_hint(const World& world);

/// Which cells the ends are, and why those.
std::string ends_text(const Ends& ends);

}  // namespace skerry::game::maze_mode
