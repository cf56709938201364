#pragma once

#include "maze/draw/maze_scene.hpp"
#include "modes/maze/state.hpp"

namespace skerry::game::maze_mode {

/// The document's walls and ends. It points into the document.
MazePicture picture_of(const MazeDocument& document);
/// The route on the board: none during a run, then the solver's, or else that of Show solution.
const Way* shown_way(const World& world);

void draw_board(Scene& scene, const BoardView& view, const World& world);

}  // namespace skerry::game::maze_mode
