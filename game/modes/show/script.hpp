#pragma once

#include "modes/show/commands.hpp"
#include "modes/show/slide.hpp"

namespace skerry::game::show {

inline constexpr std::size_t max_show_bytes = 1 << 22;
inline constexpr std::size_t max_scenes = 500;

/// Reads the text of a show, as docs/presenting.md describes it. Refuses anything that could not
/// be played, with a message that names the line.
Script parse_show(std::string_view text);
std::string_view built_in_show_text();

}  // namespace skerry::game::show
