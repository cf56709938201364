#pragma once

#include "island/padded_ocean.hpp"

// The window's Code view shows this function as it stands here, so its lines are kept short.

namespace skerry::island {

template <class Island>
bool grow(Island& island) {
    // BASE CASE
    if (island.is_complete()) return true;
    // Only with Look ahead on:
    if (island.is_doomed()) return false;

    auto cells = island.candidates();
    island.sort_or_shuffle(cells);
    for (const CellIndex cell : cells) {
        // Stop when the steps run out.
        if (!island.add(cell)) break;
        // CALLS ITSELF
        if (grow(island)) return true;
        // BACKTRACK
        if (!island.remove(cell)) break;
    }
    return false;
}

}  // namespace skerry::island
