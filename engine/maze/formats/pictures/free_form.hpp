#pragma once

#include "maze/formats/maze_file.hpp"
#include "maze/formats/pictures/inking.hpp"

namespace skerry::maze {

/// A maze with no square grid, which has a cell for each pixel.
struct FreeForm {
    Bytes cells;  // ground::floor within the maze and clear of its walls, otherwise ground::wall
    std::vector<Cell> openings;  // the middle of each, in reading order
};

/// Refuses a drawing whose floor falls apart.
FreeForm trace_free_form(const Inking& inking, Progress& progress);

std::shared_ptr<const Original> original_of(const Raster& raster, int passage, Progress& progress);

/// For a floor that falls into `count` pieces.
[[noreturn]] void refuse_pieces(std::size_t count);

}  // namespace skerry::maze
