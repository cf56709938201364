#include "platform/speaker.hpp"

namespace skerry::window {

using game::show::Synth;

Speaker::~Speaker() {
    if (device_) SDL_CloseAudioDevice(*device_);
}

void Speaker::open() {
    SDL_AudioSpec wanted{
        .freq = Synth::sample_rate, .format = AUDIO_F32SYS, .channels = 1, .samples = 512};
    wanted.userdata = &synth_;
    wanted.callback = [](void* synth, Uint8* stream, int bytes) {
        static_cast<Synth*>(synth)->render(
            {reinterpret_cast<float*>(stream), bytes / sizeof(float)});
    };
    const bool has_audio = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
    device_ = has_audio ? SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0) : 0;
    SDL_PauseAudioDevice(*device_, 0);
}

void Speaker::follow(const game::World& world) {
    const Replay* const replay = world.stage().replay();
    const int position = replay != nullptr ? replay->position() : 0;
    const bool stepped = std::exchange(position_, position) != position;
    if (!world.preferences.sound || !stepped || replay == nullptr) return;
    if (!device_) open();
    // Algorithms without a stack have no depth, so they rise with their progress.
    const bool has_stack = world.stage().narrator != nullptr || !replay->stack().empty();
    synth_.strike(
        has_stack ? static_cast<int>(replay->stack().size())
                  : static_cast<int>(100.0 * position / std::max(1, replay->recording().size())));
}

}  // namespace skerry::window
