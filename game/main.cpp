#include "cli/challenge_commands.hpp"
#include "cli/grow_command.hpp"
#include "cli/maze_commands.hpp"
#include "cli/sweep_command.hpp"
#include "cli/window_commands.hpp"

int main(int argc, char** argv) {
    using namespace skerry::cli;
    Subcommand root = window_command();
    root.subcommands = {show_command(), grow_command(), sweep_command(), maze_commands(),
                        challenge_commands()};
    return run_command_line(root, argc, argv);
}
