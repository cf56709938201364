#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "draw/board_view.hpp"
#include "draw/palette.hpp"
#include "draw/scene.hpp"

// What explains a finished run: where it was caught, how it got out, and what it never reached.

namespace skerry {

enum class PocketLine : std::uint8_t { Trap, NearMiss };

/// One line round all these cells.
void draw_pocket(Scene& scene, const BoardView& view, const Palette& palette,
                 std::span<const Cell> cells, PocketLine line);

/// Shades water that is out of reach.
void draw_shade(Scene& scene, const BoardView& view, const Palette& palette,
                std::span<const Cell> cells);

/// An arrow across the border between two cells that share a side.
void draw_crossing(Scene& scene, const BoardView& view, const Palette& palette, Cell from, Cell to,
                   Colour colour);

/// The flag on the cell where an island is meant to end.
void draw_finish(Scene& scene, Point centre, float size, const Palette& palette);

struct PinnedLabel {
    std::string text;
    std::span<const Cell> subject;
    Colour fill;
};

/// A few words on a plate, with a line to their subject. The plate goes where it hides least, by
/// the `worth` of each cell, and keeps off `taken`. Returns its place.
Rect draw_pinned_label(Scene& scene, const BoardView& view, const Palette& palette,
                       const PinnedLabel& label, const Grid<float>& worth,
                       std::span<const Rect> taken);

}  // namespace skerry
