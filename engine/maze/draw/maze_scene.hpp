#pragma once

#include <optional>
#include <span>

#include "draw/board_view.hpp"
#include "draw/palette.hpp"
#include "draw/scene.hpp"
#include "maze/analysis.hpp"
#include "maze/catalog.hpp"
#include "maze/draw/maze_route.hpp"
#include "replay/flashes.hpp"

namespace skerry {
namespace maze {
struct Original;
}

enum class Medium : std::uint8_t {
    Screen,  // a garden island; from afar, one Image
    Paper,   // white, and shapes at any size
    /// A picture to be read as a maze again: only what blocks the way is dark.
    MazeFile,
};

/// What to show of a maze. It owns nothing, and all but the maze may be left out.
struct MazePicture {
    const maze::Maze* maze = nullptr;
    /// Its solid cells are its walls. Otherwise walls are thin, and solid cells are the sea.
    bool blocks = false;

    std::optional<Cell> start;
    std::span<const Cell> goals;
    const RouteMap* route = nullptr;
    const maze::Distances* distances = nullptr;
    bool mark_dead_ends = false;

    /// Work in progress: a carve if `carver` is set, and otherwise a solve.
    const Replay* replay = nullptr;
    const maze::Generator* carver = nullptr;
    PlaybackClock clock;
    bool reduced_motion = false;

    /// From the start to someone who is walking the maze.
    std::span<const Cell> walk;

    Medium medium = Medium::Screen;
    /// The picture that has a pixel for each cell. It is shown while there is no work to show.
    const maze::Original* original = nullptr;
};

/// Adds what lies within the scene's bounds. The outer wall reaches half its thickness beyond the
/// board. On a screen the shore lies beyond that, on a sea that the caller has filled.
void draw_maze(Scene& scene, const MazePicture& picture, const BoardView& view,
               const Palette& palette);

/// In pixels, and 0 in a maze of blocks.
float drawn_wall_thickness(const MazePicture& picture, const BoardView& view);

/// Of printed walls, in whole pixels. One covers the first pixels of the cell after it, and half
/// its thickness, rounded down, of the cell before.
inline float wall_thickness(float cell_size) {
    return std::max(1.F, std::round(cell_size / 7));
}

}  // namespace skerry
