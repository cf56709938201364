#pragma once

#include "shared/mode_rules.hpp"

namespace skerry::game::learn_mode {

extern const ModeRules rules;

/// Starts afresh, on the board of the chosen source.
void begin_activity(World& world);
/// The same, on the island's board if that suits the activity.
void begin_on_fitting_board(World& world);

}  // namespace skerry::game::learn_mode
