#pragma once

#include <string_view>

#include "cli/command_line.hpp"

namespace skerry::cli {

/// Scores every share code in `text`, such as a class's answers pasted together. A code that cannot
/// be scored gets a row that says why.
void report_answer_sheet(const Arguments& arguments, std::string_view text);

}  // namespace skerry::cli
