#pragma once

#include "cli/command_line.hpp"

namespace skerry::cli {

Subcommand challenge_commands();

}  // namespace skerry::cli
