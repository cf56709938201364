#pragma once

#include <atomic>
#include <span>

namespace skerry::game::show {

/// One soft voice. Its phase never jumps, and pitch and loudness only glide, so no rush of notes
/// can make it click. One thread may strike while another renders.
class Synth {
public:
    static constexpr int sample_rate = 48'000;
    static constexpr float loudest = 0.18F;

    /// Hertz. It rises with depth, so that a backtrack is heard falling.
    static float pitch_for(int depth);

    void strike(int depth) { struck_ = pitch_for(depth); }
    void render(std::span<float> samples);

private:
    std::atomic<float> struck_ = 0;  // a pitch that render() has not yet seen
    float wanted_pitch_ = 220;
    float pitch_ = 220;
    float envelope_ = 0;
    float loudness_ = 0;
    float phase_ = 0;  // in turns
};

}  // namespace skerry::game::show
