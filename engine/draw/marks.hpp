#pragma once

#include <span>

#include "draw/board_view.hpp"
#include "draw/palette.hpp"
#include "draw/scene.hpp"

// Things drawn over a board of any kind.

namespace skerry {

/// The rounded tile of a cell, `inset` cells smaller on each side. Small cells get plain squares.
Box cell_tile(const BoardView& view, Cell cell, float inset, Colour colour);

/// Writes `text` in the middle of a cell, if the cell is large enough to read it.
void label_cell(Scene& scene, const BoardView& view, Cell cell, std::string text, Colour colour);

/// The same on a small plate, for a cell that has a picture on it.
void tag_cell(Scene& scene, const BoardView& view, Cell cell, std::string text, Colour plate,
              Colour ink);

/// A frame that stands out on any board colour.
void frame_cell(Scene& scene, const BoardView& view, Cell cell, Colour colour,
                const Palette& palette);

/// Pale at 0 and dark at 1, so that it reads without telling hues apart.
Colour heat_colour(float share, const Palette& palette);

/// Where `count` falls between 0 and `most` on a log scale, as costs span many powers of ten.
float heat_share(int count, int most);

/// Colours each cell whose count is at least `least`.
void draw_heat(Scene& scene, const BoardView& view, const Grid<int>& counts, int least,
               const Palette& palette);

/// The ramp of draw_heat() with its ends labelled.
void draw_heat_legend(Scene& scene, Rect rect, const std::string& low, const std::string& high,
                      const Palette& palette);

}  // namespace skerry
