#pragma once

#include <vector>

#include "replay/replay.hpp"

namespace skerry {

/// A moment of playback. Flashes follow from it alone, so a seek or a GIF frame shows just what
/// playing up to that moment would.
struct PlaybackClock {
    double steps = 0;  // the playhead, with its fraction; runs past the end while flashes fade
    double steps_per_second = 8;
};

/// The fading red mark on a cell that was just backtracked.
struct Flash {
    Cell cell;
    float strength = 1;  // 1 when new, 0 when gone
    /// At speeds where single flashes would strobe they merge into a glow, which covers its cell
    /// whether that is land or water at this instant.
    bool glow = false;
};

/// How many steps a flash lasts at this speed.
double flash_span(double steps_per_second);

/// At most one flash a cell.
std::vector<Flash> flashes_at(const Replay& replay, PlaybackClock clock);

}  // namespace skerry
