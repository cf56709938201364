#pragma once

#include "shared/mode_rules.hpp"

namespace skerry::game::learn_mode {

extern const ModeRules rules;

}  // namespace skerry::game::learn_mode
