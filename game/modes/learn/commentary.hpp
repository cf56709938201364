#pragma once

#include "draw/scene.hpp"
#include "modes/learn/state.hpp"

// By hand and Predict both show a run whose future is open, or secret.

namespace skerry::game::learn_mode {

/// Keeps the playhead and the log from going past `frontier`, and gives the views a narrator that
/// knows nothing of what comes after the playhead. All it says is `hint`.
void hide_future(World& world, int frontier, std::string (*hint)(const World&));

/// The candidates of the newest call, by row, then column.
struct Choices {
    std::vector<Cell> tried;
    std::vector<Cell> open;
};
Choices choices_at(const Replay& replay, const island::Board& board);

/// The newest cell of the island at the playhead.
Cell tip_at(const Replay& replay, const island::Board& board);

/// Crosses out the candidates that the newest call has tried already.
void draw_tried(Scene& scene, const BoardView& view, const World& world);

/// A sign on a cell, in a disc that stands out on any ground.
void draw_badge(Scene& scene, const BoardView& view, Cell cell, std::string sign, Colour fill,
                Colour ink);

}  // namespace skerry::game::learn_mode
