#pragma once

#include "core/files.hpp"
#include "island/board.hpp"

namespace skerry::island {

inline constexpr std::size_t max_ocean_file_bytes = 1 << 20;

/// Reads the text of an ocean file. A file without an `rng` key gets `default_rng`.
/// Refuses bad text with a message that names the line.
Board parse_ocean(std::string_view text, RngNumber default_rng = 0);
/// The same for part of a longer text, whose first line has the given number.
Board parse_ocean(std::span<const std::string_view> lines, std::size_t first_line,
                  RngNumber default_rng = 0);
Board open_ocean(const Path& path, RngNumber default_rng = 0);

std::string ocean_text(const Board& board);

}  // namespace skerry::island
