#pragma once

// A level with a layout on it, as the player and the editor both show it.

#include "draw/scene.hpp"
#include "modes/challenge/state.hpp"

namespace skerry::game::challenge_mode {

struct ResultLook {
    const challenge::Level& level;
    std::span<const Cell> pits;
    const Result& result;
};

/// The finished island, the heat of its dead ends, and the outline of its trap.
void draw_result(Scene& scene, const BoardView& view, const World& world, const ResultLook& look);
/// The words that explain it. They go over all else, and keep off `taken`.
void label_result(Scene& scene, const BoardView& view, const Palette& palette,
                  const ResultLook& look, std::vector<Rect> taken);

/// The rim that tells a player's pit from a hole in the level.
void draw_pit_rim(Scene& scene, const BoardView& view, const Palette& palette, Cell pit);
/// A sign and a count, as large as fit the cell.
void label_count(Scene& scene, const BoardView& view, Cell cell, std::string_view sign, int count,
                 Colour colour, Font font);
/// Marks a cell that was given up at first and is land in the end, without hiding the path.
void draw_heat_on_path(Scene& scene, Rect cell, Colour heat);

}  // namespace skerry::game::challenge_mode
