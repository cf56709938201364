#pragma once

#include "maze/formats/text/symbol_rows.hpp"

namespace skerry::maze {

/// The outer wall of a text grid.
struct Ring {
    Region box;
    int gaps = 0;
};

/// The rectangle that `walls` make round the rest, if they do. Whatever lies outside it must be a
/// margin, a frame or a caption.
std::optional<Ring> find_ring(const SymbolRows& grid, const BySymbol<bool>& walls);

/// The same within a closed ring, where that may be only a frame with a margin inside it.
std::optional<Ring> ring_within(const Ring& frame, const SymbolRows& grid,
                                const BySymbol<bool>& walls);

}  // namespace skerry::maze
