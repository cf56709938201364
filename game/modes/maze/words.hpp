#pragma once

#include "modes/maze/state.hpp"

namespace skerry::game::maze_mode {

std::string board_title(const World& world);
std::string board_hint(const World& world);

/// Which cells the ends are, and why those.
std::string ends_text(const Ends& ends);

/// What a length counts: "move", or "pixel".
std::string_view unit_of(const MazeDocument& document);
/// A value for --wall, in words: "# and x".
std::string wall_label(std::string_view wall);

}  // namespace skerry::game::maze_mode
