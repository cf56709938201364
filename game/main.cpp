#include "cli/challenge_commands.hpp"
#include "cli/grow_command.hpp"
#include "cli/maze_commands.hpp"

int main(int argc, char** argv) {
    using namespace skerry::cli;
    const Subcommand root{
        .name = "skerry",
        .summary = "Watch, play with and measure recursive backtracking.",
        .example = "skerry grow --sprinkle 25 --target 100",
        .subcommands = {grow_command(), maze_commands(), challenge_commands()},
    };
    return run_command_line(root, argc, argv);
}
