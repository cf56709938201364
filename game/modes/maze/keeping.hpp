#pragma once

// The maze on the board, and any shape being painted, as kept work.

#include "shared/jobs.hpp"
#include "shared/kept_work.hpp"

namespace skerry::game::maze_mode {

std::optional<KeptWork> maze_work(const World& world);
Finish read_maze_work(std::string_view text);

}  // namespace skerry::game::maze_mode
