#include "cli/maze_commands.hpp"

namespace skerry::cli {

Subcommand maze_commands() {
    return {.name = "maze"};
}

}  // namespace skerry::cli
