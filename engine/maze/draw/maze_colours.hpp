#pragma once

#include <array>

#include "maze/draw/maze_scene.hpp"

namespace skerry {

/// The parts of a maze, mixed from a palette.
struct MazeColours {
    Colour wall;        // in a garden, the dark side of a hedge
    Colour plain_wall;  // a wall too small for detail
    Colour floor;
    Colour sea;  // outside a mask
    Colour route;
    Colour start;
    Colour goal;
    Colour dead_end;
    std::array<Colour, 6> spectrum;  // from near to far; also the tints of sets

    // Work in progress.
    Colour uncarved;
    Colour stacked;
    Colour explored;
    Colour frontier;
    Colour walked;
    Colour ruled_out;

    // The garden.
    Colour hedge;
    Colour leaf;
    Colour blossom;
    Colour mown;  // every other row of the lawn
    Colour shade;
    Colour rim;  // the footpath, and the edge of a route or a mark

    friend constexpr bool operator==(const MazeColours&, const MazeColours&) = default;
};

MazeColours maze_colours(const Palette& palette, Medium medium);

}  // namespace skerry
