#pragma once

#include "cli/command_line.hpp"
#include "island/board.hpp"

namespace skerry::cli {

/// The options that describe an island board, followed by `more`.
std::vector<Option> board_options(const std::vector<Option>& more);

/// The ocean file, if one was named, with the flags laid over it. It may still lack a seed.
island::Board board_from(const Arguments& arguments);

}  // namespace skerry::cli
