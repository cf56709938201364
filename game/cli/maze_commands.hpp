#pragma once

#include "cli/command_line.hpp"

namespace skerry::cli {

Subcommand maze_commands();

}  // namespace skerry::cli
