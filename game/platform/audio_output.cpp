#include "platform/audio_output.hpp"

namespace skerry::window {

AudioOutput::AudioOutput() : has_audio_(SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) {
    if (!has_audio_) return;
    SDL_AudioSpec wanted{
        .freq = game::Synth::sample_rate, .format = AUDIO_F32SYS, .channels = 1, .samples = 512};
    wanted.userdata = this;
    wanted.callback = [](void* output, Uint8* stream, int bytes) {
        static_cast<AudioOutput*>(output)->render(
            {reinterpret_cast<float*>(stream), bytes / sizeof(float)});
    };
    device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
    SDL_PauseAudioDevice(device_, 0);
}

AudioOutput::~AudioOutput() {
    if (device_ != 0) SDL_CloseAudioDevice(device_);
    if (has_audio_) SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

void AudioOutput::play(game::Cue cue) {
    if (device_ == 0) return;
    samples_since_note_ = 0;
    SDL_LockAudioDevice(device_);
    synth_.play(cue);
    SDL_UnlockAudioDevice(device_);
}

void AudioOutput::render(std::span<float> samples) {
    synth_.render(samples);
    const bool was_idle = samples_since_note_.fetch_add(samples.size()) >= idle_samples;
    if (was_idle || !is_idle()) return;
    SDL_Event wake{.type = SDL_USEREVENT};
    SDL_PushEvent(&wake);
}

}  // namespace skerry::window
