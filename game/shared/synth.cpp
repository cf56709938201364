#include "shared/synth.hpp"

#include <cmath>
#include <numbers>

namespace skerry::game::show {

float Synth::pitch_for(int depth) {
    // Half a semitone a level at first and ever less after, so that 5,000 stay easy on the ear.
    const float semitones = 7 * std::log1p(static_cast<float>(depth) / 14);
    return 147 * std::exp2(semitones / 12);
}

void Synth::render(std::span<float> samples) {
    constexpr float glide = 1 / (0.012F * sample_rate);
    constexpr float decay = 1 - 1 / (0.16F * sample_rate);
    if (const float struck = struck_.exchange(0); struck > 0) {
        wanted_pitch_ = struck;
        envelope_ = loudest;
    }
    for (float& sample : samples) {
        envelope_ = envelope_ < 1e-6F ? 0 : envelope_ * decay;
        loudness_ = loudness_ + envelope_ < 1e-7F ? 0 : std::lerp(loudness_, envelope_, glide);
        pitch_ = std::lerp(pitch_, wanted_pitch_, glide);
        phase_ = std::fmod(phase_ + pitch_ / sample_rate, 1.F);
        sample = loudness_ * std::sin(2 * std::numbers::pi_v<float> * phase_);
    }
}

}  // namespace skerry::game::show
