#pragma once

#include <atomic>
#include <cstddef>
#include <span>

#include "platform/sdl.hpp"
#include "shared/sound/synth.hpp"

namespace skerry::window {

/// A synth on the sound device, or silence where there is none. SDL's audio thread wakes a hundred
/// times a second even when paused, so keep this only while there is something to hear.
class AudioOutput {
public:
    AudioOutput();
    AudioOutput(const AudioOutput&) = delete;
    AudioOutput& operator=(const AudioOutput&) = delete;
    ~AudioOutput();

    void play(game::Cue cue);
    /// Whether the last note is long gone. An event tells of that, to wake a sleeping main loop.
    bool is_idle() const { return samples_since_note_ >= idle_samples; }

private:
    /// Opening a device takes a moment, so it outlasts the pauses of someone stepping by hand.
    static constexpr std::size_t idle_samples = 3 * game::Synth::sample_rate;

    void render(std::span<float> samples);

    game::Synth synth_;
    std::atomic<std::size_t> samples_since_note_ = 0;
    bool has_audio_ = false;
    SDL_AudioDeviceID device_ = 0;
};

}  // namespace skerry::window
