#pragma once

#include "shared/mode_rules.hpp"

namespace skerry::game::challenge_mode {

extern const ModeRules rules;

}  // namespace skerry::game::challenge_mode
