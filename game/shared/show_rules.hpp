#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "world.hpp"

// A show is no mode, but it is opened and passed on as boards are. modes/show/ defines these.

namespace skerry::game {

/// Whether `text` is a show's code, or has a link to one in it. The code may still be mistyped.
bool has_show_code(std::string_view text);
/// The command that begins the show of such a code.
Command open_show_code(std::string_view text);
/// The same for the text of a show's file.
Command open_show_text(std::string_view text);

/// Nothing unless a show is on, and short enough for a link.
const std::optional<std::string>& code_of_show(const World& world);

}  // namespace skerry::game
