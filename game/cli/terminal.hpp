#pragma once

#include <functional>
#include <string_view>

#include "core/progress.hpp"

namespace skerry::cli {

/// Writes to standard output. Refuses if it cannot, as on a full disk.
void print(std::string_view text);

/// Whether standard output is a terminal whose user has not set NO_COLOR.
bool wants_colour();

/// Runs `work`. If it lasts and standard error is a terminal, a progress bar shows there.
/// Ctrl-C cancels it, so that it can tidy up, and then ends the program.
void with_progress_bar(std::string_view label, const std::function<void(Progress&)>& work);

}  // namespace skerry::cli
