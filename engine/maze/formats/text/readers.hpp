#pragma once

#include "maze/formats/maze_file.hpp"
#include "maze/formats/text/lines.hpp"

namespace skerry::maze {

// Each of these gives nothing if the text is not in its format, and refuses it if it is but has a
// mistake.
std::optional<MazeFile> read_moving_ai(const Lines& lines, Progress& progress);
std::optional<MazeFile> read_num(const Lines& lines, Progress& progress);
std::optional<MazeFile> read_thin_walls(const Lines& lines, Progress& progress);
std::optional<MazeFile> read_text_grid(const Lines& lines, std::string_view wall,
                                       Progress& progress);
std::optional<MazeFile> read_maz(std::string_view bytes);

// The line on which each format starts, if the text is in it.
std::optional<int> moving_ai_header(const Lines& lines);
std::optional<int> first_num_line(const Lines& lines);
std::optional<int> top_thin_wall(const Lines& lines);
bool is_maz(std::string_view bytes);

/// If the text is a list in some programming language, its rows as plain lines: strings without
/// their quotes, or fields with tabs between them.
std::optional<std::string> rows_of_list(std::string_view text, Progress& progress);

/// Whether text that has no other format is a grid of walls rather than an ocean.
bool grid_rather_than_ocean(const Lines& lines);

}  // namespace skerry::maze
