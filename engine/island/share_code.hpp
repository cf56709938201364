#pragma once

#include "island/board.hpp"
#include "island/code_text.hpp"

namespace skerry::island {

/// What a share code holds: any board, and for a challenge layout the pits placed on it.
struct Shared {
    Board board;
    std::vector<Cell> pits;   // on water, off the seed and each once
    std::optional<int> mark;  // the points that the sender scored, to be beaten

    friend bool operator==(const Shared&, const Shared&) = default;
};

/// "skerry:" and then lower-case letters and digits.
std::string share_code(const Board& board, std::span<const Cell> pits = {},
                       std::optional<int> mark = {});

/// The oldest format that can hold `board`, which is the one that its code uses.
int code_version_of(const Board& board);

/// Whether what a user named is a code, or a message or link with one in it, and so no file. The
/// code may still be mistyped.
bool looks_like_share_code(std::string_view argument);

/// Refuses a code that is mistyped, cut short or from a newer version.
Shared parse_found_code(const FoundCode& code);

/// The one code in `text`, which may be a message or a link.
Shared parse_share_code(std::string_view text);

/// The board with `pits` dug into its ocean and taken out of its budget.
Board with_pits(Board board, std::span<const Cell> pits);

/// The text of an ocean file, or else any text with a code in it.
Shared parse_code_or_ocean(std::string_view text, RngNumber default_rng = 0);

/// Opens what a user named: a share code, or else an ocean file. A board that has no random
/// number of its own gets `default_rng`.
Shared open_code_or_file(std::string_view argument, RngNumber default_rng = 0);

}  // namespace skerry::island
