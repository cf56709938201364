#pragma once

#include "maze/draw/maze_colours.hpp"

namespace skerry {

/// Smaller cells, in pixels, are too many to draw as shapes in a frame.
inline constexpr int smallest_cell_as_shapes = 8;

/// In place of a tile's sides while the carver has yet to reach it.
inline constexpr maze::CellBits lawn_bit = 2 * maze::solid_bit;

/// How each cell in view looks, before it becomes shapes or pixels. Seen from afar, a tile stands
/// for a square of cells.
struct MazeTiles {
    Cell first;     // the board's cell at tile (0, 0)
    int level = 0;  // a tile is 2^level cells wide

    Grid<std::uint32_t> floor;  // Colour::pixel() values
    Grid<maze::CellBits> bits;  // as in a Maze, but only as far as it has been carved

    GridSize size() const { return floor.size(); }
    Cell cell_of(Cell tile) const {
        return {first.row + (tile.row << level), first.col + (tile.col << level)};
    }
    /// May lie outside size().
    Cell tile_of(Cell cell) const {
        return {(cell.row - first.row) >> level, (cell.col - first.col) >> level};
    }

    maze::CellBits bits_at(Cell tile) const {
        return bits.contains(tile) ? bits[tile] : maze::solid_bit;
    }
    /// No wall stands in the sea, nor in the lawn.
    bool walled(Cell tile, Side side) const {
        const maze::CellBits here = bits_at(tile);
        const maze::CellBits there = bits_at(neighbour(tile, side));
        return (here & maze::bit_of(side)) == 0 && (here & there & ~maze::side_bits) == 0;
    }
    /// For the top left corner of `tile`, if no wall runs north or south from it.
    bool has_lone_post(Cell tile) const {
        return maze::Sides{bits_at(tile)}.has(Side::North) &&
               maze::Sides{bits_at(neighbour(tile, Side::West))}.has(Side::North);
    }
};

/// Calls `visit(from, to)` for each longest run along rows (towards East) or columns (towards
/// South) of places for which `goes_on(place)` says that the next one is joined to it.
template <class GoesOn, class Visit>
void for_each_run(GridSize size, Side towards, GoesOn goes_on, Visit visit) {
    const bool across = towards == Side::East;
    const int length = across ? size.cols : size.rows;
    for (int line = 0; line < (across ? size.rows : size.cols); ++line) {
        const auto place = [&](int along) {
            return across ? Cell{line, along} : Cell{along, line};
        };
        for (int along = 0; along < length; ++along) {
            const int from = along;
            while (along + 1 < length && goes_on(place(along))) ++along;
            visit(place(from), place(along));
        }
    }
}

/// The cells of the board that touch `bounds`, and `more` on each side, so that walls and lines run
/// off the edge instead of stopping.
CellRange cells_within(Rect bounds, const BoardView& view, int more);

MazeTiles maze_tiles(const MazePicture& picture, CellRange range, int level,
                     const MazeColours& colours);

/// Changes the tiles to show `picture.replay`.
void show_working(MazeTiles& tiles, const MazePicture& picture, const MazeColours& colours,
                  const Palette& palette);
void show_glow(MazeTiles& tiles, const MazePicture& picture, std::span<const Flash> flashes,
               const Palette& palette);
/// Changes the tiles to show `picture.walk`.
void show_walk(MazeTiles& tiles, const MazePicture& picture, const MazeColours& colours);

/// The sides by which the stack, a carver's wander or `picture.walk` passes through each tile.
Grid<maze::CellBits> footpath_over(const MazeTiles& tiles, const MazePicture& picture);

// The ways to add tiles to a scene, with their walls and `picture.route`.
void add_maze_garden(Scene& scene, const MazeTiles& tiles, const MazePicture& picture,
                     const BoardView& view, const Palette& palette);
void add_maze_print(Scene& scene, const MazeTiles& tiles, const MazePicture& picture,
                    const BoardView& view, const MazeColours& colours);
void add_maze_image(Scene& scene, MazeTiles tiles, const MazePicture& picture,
                    const BoardView& view, const MazeColours& colours);

/// `picture.original` with the route over it, and off the screen the ends too.
void add_maze_original(Scene& scene, const MazePicture& picture, const BoardView& view,
                       const Palette& palette);

void add_printed_ends(Scene& scene, const MazePicture& picture, const BoardView& view,
                      const Palette& palette);

/// Of the marks on the start and the goals. They stay large enough to find, unless that would hide
/// walls that matter.
float end_radius(const MazePicture& picture, const BoardView& view);
/// The middle of a cell's floor, which a wall of odd thickness pushes aside by half a pixel.
Point floor_centre(Cell cell, const MazePicture& picture, const BoardView& view);

}  // namespace skerry
