#pragma once

#include "cli/command_line.hpp"

namespace skerry::cli {

Subcommand grow_command();

}  // namespace skerry::cli
