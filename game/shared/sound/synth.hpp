#pragma once

#include <cstdint>
#include <random>
#include <span>
#include <vector>

#include "shared/sound/notes.hpp"

namespace skerry::game {

/// Turns cues into samples. Every note swells from silence and is left to die away, so nothing
/// clicks, and cues that crowd in are thinned out. One thread at a time may use it.
class Synth {
public:
    static constexpr int sample_rate = 48'000;
    static constexpr float loudest = 0.5F;

    /// Returns false if it comes too soon after the last one to be played.
    bool play(Cue cue);
    void render(std::span<float> samples);

private:
    struct Voice {
        Note note;
        int age = 0;      // in samples, and negative until it starts
        float phase = 0;  // in turns
        float low = 0;    // the state of the filter that colours noise
        float band = 0;
    };

    float next_sample(Voice& voice);

    std::vector<Voice> voices_;
    std::minstd_rand noise_;
    double seconds_ = 0;  // rendered so far
    double last_played_ = -1;
    double tune_ends_ = 0;
    Cue last_cue_;
    bool crowded_ = false;  // a cue has been dropped since the last one played
};

}  // namespace skerry::game
