#pragma once

#include "shared/mode_rules.hpp"

namespace skerry::game::lab_mode {

extern const ModeRules rules;

}  // namespace skerry::game::lab_mode
