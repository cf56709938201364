#pragma once

#include "world/modes.hpp"

namespace skerry::game::challenge_mode {

extern const ModeRules rules;

}  // namespace skerry::game::challenge_mode
