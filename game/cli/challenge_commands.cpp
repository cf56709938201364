#include "cli/challenge_commands.hpp"

namespace skerry::cli {

Subcommand challenge_commands() {
    return {.name = "challenge"};
}

}  // namespace skerry::cli
