#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "modes/show/commands.hpp"

namespace skerry::game::show {

/// Mail and chat programs cut longer links.
inline constexpr std::size_t max_code_length = 8000;

/// "show:", a version symbol, and the show's text deflated, in the symbols of a share code.
/// Nothing, if that is too long.
std::optional<std::string> show_code(std::string_view script_text);
/// The text of the show whose code or link is in `text`.
std::string text_of_show_code(std::string_view text);

/// Refuses a show that could not be played.
Begin begin_of(std::string_view script_text);
/// From what a user named: a link, or else a file.
Begin begin_of_argument(const std::string& argument);

}  // namespace skerry::game::show
