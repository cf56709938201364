#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "maze/draw/maze_scene.hpp"

namespace skerry {

/// Pages are laid out in pixels of this size.
inline constexpr float page_pixels_per_inch = 300;
/// The most cells in one SVG or PDF, all of its mazes together.
inline constexpr std::size_t max_printed_cells = 5'000'000;
inline constexpr int max_worksheet_mazes = 120;

enum class Paper : std::uint8_t { A4, Letter };

/// "A4" or "Letter", in any letter case.
Paper parse_paper(std::string_view text, std::string_view what);

/// Refuses more than max_printed_cells.
void check_printable(std::size_t cell_count);

/// Smaller, if it might not fit in `width` otherwise.
Text fitted(Text text, float width);

struct PageSetup {
    Paper paper = Paper::A4;
    std::string title;
    std::string footer;  // small print, such as how to make this maze again
};

/// One maze filling a page, which is turned if the maze is wide.
Scene maze_page(const MazePicture& picture, const PageSetup& setup);

/// The mazes numbered and without their routes, up to six a page, and then the answers.
std::vector<Scene> worksheet_pages(std::span<const MazePicture> pictures, const PageSetup& setup);

}  // namespace skerry
