#pragma once

#include "maze/draw/maze_colours.hpp"

namespace skerry {

/// Smaller cells, in pixels, are too many to draw as shapes in a frame.
inline constexpr int smallest_cell_as_shapes = 8;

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
};

MazeTiles maze_tiles(const MazePicture& picture, CellRange range, int level,
                     const MazeColours& colours);

/// Changes the tiles to show `picture.replay` and its flashes.
void show_working(MazeTiles& tiles, const MazePicture& picture, std::span<const Flash> flashes,
                  const MazeColours& colours, const Palette& palette);

// The two ways to add tiles to a scene, with their walls and `picture.route`.
void add_maze_shapes(Scene& scene, const MazeTiles& tiles, const MazePicture& picture,
                     const BoardView& view, const Palette& palette);
void add_maze_image(Scene& scene, MazeTiles tiles, const MazePicture& picture,
                    const BoardView& view, const MazeColours& colours);

/// The middle of a cell's floor, which a wall of odd thickness pushes aside by half a pixel.
Point floor_centre(Cell cell, const MazePicture& picture, const BoardView& view);
/// 0 in a maze of blocks.
float drawn_wall_thickness(const MazePicture& picture, const BoardView& view);

}  // namespace skerry
