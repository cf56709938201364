#pragma once

#include "draw/board_view.hpp"
#include "replay/narrator.hpp"
#include "shared/components.hpp"
#include "shared/playback.hpp"

namespace skerry::game {

/// What every mode has: a board in view, and perhaps a run playing on it.
struct Stage {
    GridSize board{1, 1};
    bool has_cells = true;  // to point at and zoom into, which a plot or a race has not
    Camera camera;
    std::optional<Playback> playback;
    std::shared_ptr<const Narrator> narrator;  // null unless the run is a backtracking one
    bool ending_seen = false;
    std::string log_heading;
    Entities entities;

    std::optional<BoardPoint> pointer;  // the mouse, while over the board
    std::optional<Cell> cursor;         // the keyboard's stand-in for it, while switched on

    const Replay* replay() const { return playback ? &playback->replay : nullptr; }
    bool at_end() const { return playback && playback->replay.at_end(); }
    /// The cell that the user is pointing at, by keyboard or mouse.
    std::optional<Cell> pointed_cell() const;

    /// Starts playing a run from its first step.
    void play(std::shared_ptr<const Recording> recording,
              std::shared_ptr<const Narrator> its_narrator = nullptr);
    void end_run();
    /// Ends the run. A board of another size also resets the view.
    void change_board(GridSize size);
    /// Ends the run, for something that is no single board.
    void remove_board();
};

}  // namespace skerry::game
