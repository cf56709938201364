#pragma once

#include "cli/command_line.hpp"

namespace skerry::cli {

Subcommand sweep_command();

}  // namespace skerry::cli
