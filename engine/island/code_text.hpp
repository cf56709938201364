#pragma once

#include <string>
#include <string_view>
#include <vector>

// A share code as text: "skerry:", its symbols, and a CRC-32 of those. Later versions may change
// only the symbols, so that this one can still find their codes and name them as newer.

namespace skerry::island {

inline constexpr std::size_t max_share_code_bytes = 1 << 20;

/// The code that has these symbols: the prefix and the checksum added.
std::string sealed_code(std::string_view symbols);

struct FoundCode {
    std::string symbols;  // these have passed the checksum
    std::string fault;    // or else, why they have not
    int line = 1;
    std::string_view label;  // part of the text searched: the words that lead up to the code
};

/// Every code in a message, a link or a pile of them, in order, and every mistyped one. Letter
/// case, spaces, line breaks, hyphens and e-mail quoting inside a code do not matter.
std::vector<FoundCode> find_codes(std::string_view text);

/// Whether the prefix comes first, whatever follows it.
bool starts_as_code(std::string_view text);

}  // namespace skerry::island
