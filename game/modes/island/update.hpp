#pragma once

#include "shared/mode_rules.hpp"

namespace skerry::game::island_mode {

extern const ModeRules rules;

}  // namespace skerry::game::island_mode
