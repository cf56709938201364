#pragma once

#include <variant>

#include "island/board.hpp"
#include "shared/commands.hpp"

namespace skerry::game::island_mode {

struct PlaceSeed {
    Cell cell;
};
/// Turns the line between two cells into `terrain`, but for the seed.
struct Paint {
    Cell from;
    Cell to;
    island::Terrain terrain = island::Terrain::Pit;
};
/// Gives a board that is still blank a ready-made sea, whose shape suits the room for it.
struct Welcome {
    Point room;  // in pixels at the usual text size
};
struct Sprinkle {};
struct SetSprinkle {
    int percent;
};
/// Whether a click paints pits, or else plants the seed.
struct SetPitPlacement {
    bool on;
};
struct Resize {
    GridSize size;
};
struct SetSettings {
    island::Settings settings;
};
struct LoadBoard {
    island::Board board;
    bool start = false;
};
/// Puts the Too Complex screen away, and perhaps replays the partial run.
struct CloseTooComplex {
    bool watch = false;
};

using Command = std::variant<PlaceSeed, Paint, Welcome, Sprinkle, SetSprinkle, SetPitPlacement,
                             Resize, SetSettings, LoadBoard, CloseTooComplex>;

void carry_out(World& world, const Command& command);
inline Mode home_of(const Command& /*command*/) {
    return Mode::Island;
}

/// A click places the seed or flips a pit, and a drag goes on the same way.
void touch_board(World& world, const BoardPointer& touch);
void act(World& world, Action action);
bool can(const World& world, Action action);

/// The one way that the island board changes: undoably, and with its island following.
void replace_board(World& world, island::Board board);

}  // namespace skerry::game::island_mode
