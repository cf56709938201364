#include "shared/playback.hpp"

#include <algorithm>
#include <cmath>

namespace skerry::game {

double steps_per_second(int speed) {
    constexpr double slowest = 0.5;
    constexpr double fastest_plain = 60;
    if (speed > fastest_plain_speed) {
        return fastest_plain * std::pow(8, speed - fastest_plain_speed);
    }
    const double along = (speed - slowest_speed) / double{fastest_plain_speed - slowest_speed};
    return slowest * std::pow(fastest_plain / slowest, along);
}

void Playback::advance(double seconds, int speed) {
    if (!moving()) {
        // Standing still, the last few backtracks show singly, and no glow hides the board.
        constexpr double steps_per_second_at_rest = 5;
        if (!replay.at_end()) clock.steps_per_second = steps_per_second_at_rest;
        clock.rested_at = clock.steps;
        return;
    }
    // The ending is timed in steps, so a change of speed would make it jump.
    if (!replay.at_end()) clock.steps_per_second = rush.value_or(steps_per_second(speed));
    clock.steps += seconds * clock.steps_per_second;
    if (stop_at && clock.steps >= *stop_at) {
        playing = false;
        seek(*stop_at);
        return;
    }
    replay.seek(static_cast<int>(std::min<double>(clock.steps, replay.recording().size())));
    furthest = std::max(furthest, replay.position());
    if (replay.has_played_all()) playing = false;
}

void Playback::seek(int position) {
    replay.seek(position);
    clock.steps = replay.position();
    clock.rested_at = clock.steps;
    furthest = std::max(furthest, replay.position());
    rush.reset();
    stop_at.reset();
    if (replay.has_played_all()) playing = false;
}

void Playback::show_result() {
    seek(replay.recording().size());
    clock.steps += 2 * ending_span(clock.steps_per_second);
    clock.rested_at = clock.steps;
}

void Playback::hurry(int steps, double seconds, int speed) {
    if (steps / seconds > steps_per_second(speed)) rush = steps / seconds;
}

bool Playback::moving() const {
    if (playing || !replay.at_end()) return playing;
    // A jump to the end skips the ending, and leaves only the last flashes to fade.
    const auto span = clock.rested_at < replay.position() ? ending_span : flash_span;
    return phase() < span(clock.steps_per_second);
}

}  // namespace skerry::game
