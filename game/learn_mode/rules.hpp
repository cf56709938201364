#pragma once

#include "world/modes.hpp"

namespace skerry::game::learn_mode {

extern const ModeRules rules;

}  // namespace skerry::game::learn_mode
