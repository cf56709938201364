#pragma once

#include "world/modes.hpp"

namespace skerry::game::maze_mode {

extern const ModeRules rules;

}  // namespace skerry::game::maze_mode
