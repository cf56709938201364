#pragma once

#include <vector>

#include "replay/replay.hpp"

namespace skerry {

/// How long the ending of a run takes, after its last step.
inline constexpr double ending_seconds = 2;

/// A moment of playback. Whatever moves follows from it alone, so a seek or a GIF frame shows just
/// what playing up to that moment would.
struct PlaybackClock {
    double steps = 0;  // the playhead, with its fraction; runs on through the ending
    double steps_per_second = 8;
    /// Where the playhead last stood still. What happened up to there has come to rest, so a pause
    /// leaves nothing in mid-air.
    double rested_at = -1;

    /// So fast that single steps would strobe.
    bool is_turbo() const { return steps_per_second > 61; }
    /// Since the playhead passed `position`; an hour, if that has come to rest.
    float seconds_since(int position) const;
};

/// Everything is over, and every flash has faded.
inline constexpr PlaybackClock long_after{.steps = 1e15, .rested_at = 1e15};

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

/// How many steps the clock runs on after the last one, for the flashes and the ending.
double ending_span(double steps_per_second);

/// At most one flash a cell.
std::vector<Flash> flashes_at(const Replay& replay, PlaybackClock clock);

}  // namespace skerry
