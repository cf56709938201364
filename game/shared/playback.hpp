#pragma once

#include "replay/flashes.hpp"

namespace skerry::game {

inline constexpr int slowest_speed = 1;
inline constexpr int fastest_plain_speed = 10;
inline constexpr int fastest_speed = 13;  // the three above the plain speeds are turbo

double steps_per_second(int speed);

/// A replay and the clock that drives it.
struct Playback {
    Replay replay;
    PlaybackClock clock;
    bool playing = true;
    std::optional<double> rush;  // steps a second that override the speed until the user steps in
    std::optional<int> stop_at;  // pauses by itself on reaching this position
    int furthest = 0;            // the log shows nothing beyond this, so it spoils no ending

    /// Moves the playhead by elapsed time, not by frames, so refresh rate does not matter.
    void advance(double seconds, int speed);
    void seek(int position);
    /// Goes to the end, as it stands once all that follows the last step is over.
    void show_result();
    /// Rushes, if at `speed` so many `steps` would take longer than `seconds`.
    void hurry(int steps, double seconds, int speed);
    /// Playing, or past the end with the ending still under way.
    bool moving() const;
    /// How far it is from the last step to the next, from 0 to 1.
    double phase() const { return clock.steps - replay.position(); }
};

}  // namespace skerry::game
