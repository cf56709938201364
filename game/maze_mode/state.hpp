#pragma once

namespace skerry::game::maze_mode {

struct State {};

}  // namespace skerry::game::maze_mode
