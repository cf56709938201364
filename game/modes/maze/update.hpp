#pragma once

#include "shared/mode_rules.hpp"

namespace skerry::game::maze_mode {

extern const ModeRules rules;

}  // namespace skerry::game::maze_mode
