#pragma once

#include "shared/mode_rules.hpp"

namespace skerry::game::lab_mode {

extern const ModeRules rules;

bool shows_map(const World& world);
/// The mode's system: takes in the sweeps' news, and keeps the map in step with the island.
void update(World& world);

}  // namespace skerry::game::lab_mode
