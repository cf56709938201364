#pragma once

#include "cli/command_line.hpp"

// The two commands that open a window.

namespace skerry::cli {

/// `skerry [FILE or CODE]`, as yet without its subcommands.
Subcommand window_command();
Subcommand show_command();

}  // namespace skerry::cli
