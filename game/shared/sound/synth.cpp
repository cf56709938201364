#include "shared/sound/synth.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace skerry::game {
namespace {

constexpr float turn = 2 * std::numbers::pi_v<float>;
constexpr float fades_to_silence = 7;

bool is_tune(Sound sound) {
    return sound == Sound::Success || sound == Sound::Fail || sound == Sound::TooComplex;
}

float seconds_of(int samples) {
    return static_cast<float>(samples) / Synth::sample_rate;
}

/// Starts and ends at exactly nothing.
float envelope(const Note& note, float seconds) {
    const float swell = std::min(seconds / note.attack, 1.F);
    const float fading = std::exp(-seconds / note.fade) - std::exp(-fades_to_silence);
    return swell * swell * (3 - 2 * swell) * std::max(fading, 0.F);
}

}  // namespace

bool Synth::play(Cue cue) {
    constexpr double tune_seconds = 1.2;
    constexpr double least_gap = 0.09;
    constexpr double crowded_gap = 0.15;
    float loudness = 1;
    if (is_tune(cue.sound)) {
        if (seconds_ < tune_ends_) return false;
        tune_ends_ = seconds_ + tune_seconds;
    } else {
        // A rush of steps becomes a slow, soft trickle, which a first backtrack may break into.
        const bool breaks_in = cue.sound == Sound::Backtrack && last_cue_.sound == Sound::Add;
        const double gap = crowded_ && !breaks_in ? crowded_gap : least_gap;
        const double since = seconds_ - last_played_;
        if (since < gap) {
            crowded_ = true;
            return false;
        }
        if (crowded_ && since < 2 * crowded_gap) {
            loudness = 0.6F;
            // Every so many steps of a steady climb may all be one note, which would hammer.
            if (cue.depth % notes_in_scale == last_cue_.depth % notes_in_scale) ++cue.depth;
        }
    }
    crowded_ = false;
    last_played_ = seconds_;
    last_cue_ = cue;
    for (Note note : notes_of(cue)) {
        note.loudness *= loudness;
        voices_.push_back({note, -static_cast<int>(note.delay * sample_rate)});
    }
    return true;
}

float Synth::next_sample(Voice& voice) {
    if (++voice.age <= 0) return 0;
    const Note& note = voice.note;
    const float seconds = seconds_of(voice.age);
    const float bend = std::lerp(1.F, note.bend, std::exp(-seconds / note.bend_time));
    const float turns = note.hertz * bend / sample_rate;
    voice.phase = std::fmod(voice.phase + turns, 1.F);
    float wave = std::sin(turn * voice.phase);
    if (note.timbre == Timbre::Mallet) {
        wave += std::exp(-seconds / note.fade) * (0.3F * std::sin(2 * turn * voice.phase) +
                                                  0.15F * std::sin(4 * turn * voice.phase));
    } else if (note.timbre == Timbre::Spray) {
        // A state-variable low-pass filter, which rings a little at the note's pitch.
        const float white = std::uniform_real_distribution(-1.F, 1.F)(noise_);
        voice.low += turn * turns * voice.band;
        voice.band += turn * turns * (white - voice.low - 0.7F * voice.band);
        wave = voice.low;
    }
    return note.loudness * envelope(note, seconds) * wave;
}

void Synth::render(std::span<float> samples) {
    for (float& sample : samples) {
        float sum = 0;
        for (Voice& voice : voices_) sum += next_sample(voice);
        sample = loudest * std::tanh(sum / loudest);  // rounds off a pile-up instead of clipping it
    }
    std::erase_if(voices_, [](const Voice& voice) {
        return seconds_of(voice.age) > fades_to_silence * voice.note.fade;
    });
    seconds_ += static_cast<double>(samples.size()) / sample_rate;
}

}  // namespace skerry::game
