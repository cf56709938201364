#pragma once

#include "island/board.hpp"
#include "ui/ui.hpp"

namespace skerry::window {

void island_controls(Ui& ui);

// Parts that other modes borrow. Each changes the settings that it is given.
void target_control(Ui& ui, island::Settings& settings);
void rule_control(Ui& ui, island::Settings& settings);
void randomize_control(Ui& ui, island::Settings& settings);
void pruning_controls(Ui& ui, island::Settings& settings);

}  // namespace skerry::window
