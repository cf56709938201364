#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "draw/text/typeface.hpp"

namespace skerry {

/// A stretch of a line that has one typeface, one script and one direction, and so can be shaped.
struct TextRun {
    std::size_t begin = 0;  // bytes into the line
    std::size_t end = 0;
    const Typeface* typeface = nullptr;
    std::string script;  // as ISO 15924 spells it: "Latn", "Arab"
    bool right_to_left = false;
};

/// Valid UTF-8, with a space for each character that a file or a font cannot take.
std::string printable(std::string_view text);

// These two take printable text.

/// Whether its first letter is of a script that is written that way.
bool reads_right_to_left(std::string_view line);
/// In the order that they are seen, from the left.
std::vector<TextRun> runs_of(std::string_view line, Font font);

}  // namespace skerry
