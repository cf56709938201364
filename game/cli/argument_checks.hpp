#pragma once

#include <string>
#include <vector>

#include "cli/command_line.hpp"

// What every command's arguments go through, so that no command has to remember it.

namespace skerry::cli {

/// CLI11 gives an option that lacks a value the next word, whatever that is. So this turns
/// `--title=` into `--title ""`, and refuses `--title --json`.
std::vector<std::string> with_explicit_values(const Subcommand& root,
                                              std::vector<std::string> words);

/// Refuses two arguments that lead to one file, by any names or links. No command reads a file
/// twice, so one of them would be written over the other.
void check_files_differ(const Subcommand& command, const Arguments& arguments);

}  // namespace skerry::cli
