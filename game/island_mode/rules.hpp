#pragma once

#include "world/modes.hpp"

namespace skerry::game::island_mode {

extern const ModeRules rules;

}  // namespace skerry::game::island_mode
