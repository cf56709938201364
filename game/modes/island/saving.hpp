#pragma once

#include <array>

#include "core/file_format.hpp"
#include "core/progress.hpp"
#include "island/board.hpp"

namespace skerry::game::island_mode {

inline constexpr std::array island_formats{
    FileFormat{".txt", "The ocean and its settings, to open again"},
    FileFormat{".png", "A picture of the finished run"},
    FileFormat{".svg", "A drawing of the finished run"},
    FileFormat{".pdf", "A page with the finished run"},
    FileFormat{".gif", "The replay, as a looping animation"},
    FileFormat{".csv", "Every step, for a spreadsheet"},
};

/// Serves both the window and `--out`. The pits of `rocks`, if given, are drawn as rocks.
void save_island(const Path& path, const island::Board& board, Progress& progress,
                 const island::Ocean* rocks = nullptr);

}  // namespace skerry::game::island_mode
