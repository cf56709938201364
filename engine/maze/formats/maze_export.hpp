#pragma once

#include <memory>
#include <optional>

#include "core/files.hpp"
#include "core/progress.hpp"
#include "maze/draw/maze_pages.hpp"

namespace skerry {

inline constexpr int max_cell_pixels = 200;

struct MazeExport {
    /// How many pixels wide a passage is. Without it, a PNG or a GIF gets a handy size, and an SVG
    /// or a PDF fills a page.
    std::optional<int> cell;
    PageSetup page;  // a GIF shows its title, and its footer before the step count
};

/// Refuses at once what save_maze() or save_maze_gif() would: an unknown extension, or a picture
/// that is too large.
void check_maze_export(const Path& path, GridSize size, bool blocks, const MazeExport& options);

/// By extension: .txt and .png, which open again as the same maze, or .svg and .pdf to print.
void save_maze(const Path& path, const MazePicture& picture, const MazeExport& options,
               Progress& progress);

/// An .svg or a .pdf of worksheet_pages().
void save_worksheet(const Path& path, std::span<const MazePicture> pictures, const PageSetup& setup,
                    Progress& progress);

/// Plays `recording`, a carve if `picture.carver` is set. The route appears at the end.
void save_maze_gif(const Path& path, const MazePicture& picture,
                   std::shared_ptr<const Recording> recording, const MazeExport& options,
                   const Palette& palette, Progress& progress);

}  // namespace skerry
