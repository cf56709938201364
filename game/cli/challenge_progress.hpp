#pragma once

#include "cli/command_line.hpp"

namespace skerry::cli {

/// Prints the player's best on each level played in the window.
void run_challenge_progress(const Arguments& arguments);

}  // namespace skerry::cli
