#pragma once

#include "maze/formats/pictures/inking.hpp"

namespace skerry::maze {

/// A picture's square grid, and what is in each block of it.
struct Blocks {
    // The pixels of each row and column of blocks.
    std::vector<Span> rows;
    std::vector<Span> cols;
    bool has_rooms = false;  // walls and rooms take turns; otherwise the blocks are equal tiles
    Bytes cells;             // ground::wall or ground::floor

    /// The block that a pixel is in, or nearest to.
    Cell block_at(Cell pixel) const;
};

/// Nothing unless a grid explains all of the ink.
std::optional<Blocks> find_blocks(const Inking& inking, Region box, Progress& progress);

}  // namespace skerry::maze
