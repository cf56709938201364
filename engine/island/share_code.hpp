#pragma once

#include "island/board.hpp"

namespace skerry::island {

inline constexpr std::size_t max_share_code_bytes = 1 << 20;

/// What a share code holds: any board, and for a challenge layout the pits placed on it.
struct Shared {
    Board board;
    std::vector<Cell> pits;  // on water, off the seed and each once

    friend bool operator==(const Shared&, const Shared&) = default;
};

/// "skerry:" and then lower-case letters and digits.
std::string share_code(const Board& board, std::span<const Cell> pits = {});

/// The code whose version and contents are these symbols: the prefix and the checksum added.
std::string sealed_code(std::string_view symbols);

/// Whether `text` starts as a code does, so that it is no file name. It may still be mistyped.
bool looks_like_share_code(std::string_view text);

/// Letter case, spaces, line breaks, hyphens and e-mail quoting do not matter. Refuses a code that
/// is mistyped, cut short or from a newer version.
Shared parse_share_code(std::string_view text);

/// The board with `pits` dug into its ocean and taken out of its budget.
Board with_pits(Board board, std::span<const Cell> pits);

/// Opens what a user named: a share code, or else an ocean file. A board that has no random
/// number of its own gets `default_rng`.
Shared open_code_or_file(std::string_view argument, RngNumber default_rng = 0);

}  // namespace skerry::island
