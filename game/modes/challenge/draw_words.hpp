#pragma once

// Words round the board. Each of these returns the places that it has covered.

#include "draw/scene.hpp"
#include "modes/challenge/advice.hpp"

namespace skerry::game::challenge_mode {

/// On the first and last rows, which are all rock, and outwards from them if it needs more room.
std::vector<Rect> draw_coaching(Scene& scene, const BoardView& view, const World& world,
                                Coaching lesson);

/// The level's name and its one line, on the open sea that an upright window has above the board.
std::vector<Rect> draw_level_heading(Scene& scene, const BoardView& view, const World& world);

}  // namespace skerry::game::challenge_mode
