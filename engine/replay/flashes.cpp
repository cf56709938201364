#include "replay/flashes.hpp"

#include <algorithm>

namespace skerry {
namespace {

constexpr double fade_seconds = 0.8;

}  // namespace

float PlaybackClock::seconds_since(int position) const {
    constexpr double hour = 3600;
    return static_cast<float>(position <= rested_at
                                  ? hour
                                  : std::clamp((steps - position) / steps_per_second, 0.0, hour));
}

double ending_span(double steps_per_second) {
    return std::max(flash_span(steps_per_second), ending_seconds * steps_per_second);
}

double flash_span(double steps_per_second) {
    return std::max(1.5, fade_seconds * steps_per_second);
}

std::vector<Flash> flashes_at(const Replay& replay, PlaybackClock clock) {
    const Recording& recording = replay.recording();
    const bool glow = clock.is_turbo();
    const double span = flash_span(clock.steps_per_second);
    std::vector<Flash> flashes;
    for (StepIndex index = replay.position() - 1; index >= 0; --index) {
        const double age = std::max(0.0, clock.steps - (index + 1)) / span;
        if (age >= 1) break;
        const Step step = recording[index];
        if (!undoes(step.kind())) continue;
        StepIndex latest = replay.latest_on(step.cell());
        if (glow && !undoes(recording[latest].kind())) latest = recording.previous_on_cell(latest);
        if (latest == index) flashes.push_back({step.cell(), static_cast<float>(1 - age), glow});
    }
    return flashes;
}

}  // namespace skerry
