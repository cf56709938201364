#pragma once

#include <array>
#include <memory>

#include "draw/scene.hpp"
#include "maze/draw/junction.hpp"
#include "maze/draw/maze_colours.hpp"

namespace skerry {

enum class Ribbon : std::uint8_t { Route, Footpath };

/// The pieces that a garden is laid from. They are drawn in pixels, so that their edges are crisp.
class GardenPieces {
public:
    using Piece = std::shared_ptr<const Drawing>;
    /// Hedges come with their leaves in this many arrangements.
    static constexpr unsigned leaf_patterns = 4;

    struct Style {
        MazeColours colours;
        float cell = 0;
        float hedge = 0;  // its thickness; 0 in a maze of blocks

        friend bool operator==(const Style&, const Style&) = default;
    };

    /// The same pieces as last time on this thread, unless the style has changed.
    static GardenPieces& in_style(const Style& style);

    /// Its origin is a corner between four cells.
    const Piece& hedge(Junction junction, unsigned leaves);
    /// Its origin is the top left of a cell.
    const Piece& ribbon(Ribbon kind, maze::Sides sides);

private:
    Drawing draw_hedge(Junction junction, unsigned leaves) const;
    Drawing draw_ribbon(Ribbon kind, maze::Sides sides) const;

    Style style_;
    std::array<std::array<Piece, 256>, leaf_patterns> hedges_;
    std::array<std::array<Piece, 16>, 2> ribbons_;
};

}  // namespace skerry
