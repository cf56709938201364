#pragma once

#include "draw/board_view.hpp"
#include "draw/palette.hpp"
#include "draw/scene.hpp"
#include "island/board.hpp"
#include "replay/flashes.hpp"

namespace skerry {

/// One moment of an island board.
struct IslandLook {
    const island::Board& board;
    const Replay* replay = nullptr;  // none before a run
    std::span<const Flash> flashes;
    float sprout = 1;  // how far the cell being tried has grown, from 0 to 1
    bool numbered = true;
};

void draw_island(Scene& scene, const BoardView& view, const Palette& palette,
                 const IslandLook& look);

}  // namespace skerry
