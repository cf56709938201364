#pragma once

#include "draw/board_view.hpp"
#include "draw/palette.hpp"
#include "draw/scene.hpp"
#include "island/board.hpp"
#include "replay/flashes.hpp"

namespace skerry {

/// One moment of an island board. The same look always gives the same scene.
struct IslandLook {
    const island::Board& board;
    const Replay* replay = nullptr;  // none before a run
    PlaybackClock clock = long_after;
    double wave_seconds = 0;  // moves only what means nothing: waves, rain, the lighthouse's beam
    bool reduced_motion = false;
    bool grid = false;  // with labels just outside the board, and numbers along the path
    /// A challenge level's own ocean, whose pits are rocks.
    const island::Ocean* rocks = nullptr;
    /// Another picture of the undone work, which takes the place of the sandbars and the storm.
    const Scene* heat = nullptr;
};

void draw_island(Scene& scene, const BoardView& view, const Palette& palette,
                 const IslandLook& look);

/// Asks for a seed, on a board that has none.
void draw_invitation(Scene& scene, const BoardView& view, const Palette& palette,
                     const IslandLook& look);

/// The red cross of a backtrack, for a cell that must keep it.
void draw_cross(Scene& scene, const BoardView& view, const Palette& palette, Cell cell);

}  // namespace skerry
