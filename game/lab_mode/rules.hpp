#pragma once

#include "world/modes.hpp"

namespace skerry::game::lab_mode {

extern const ModeRules rules;

}  // namespace skerry::game::lab_mode
