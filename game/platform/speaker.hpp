#pragma once

#include "platform/sdl.hpp"
#include "shared/synth.hpp"
#include "world.hpp"

namespace skerry::window {

/// Sounds the replay's steps. Audio starts only once sound is switched on, and where there is no
/// device it simply stays silent.
class Speaker {
public:
    Speaker() = default;
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;
    ~Speaker();

    void follow(const game::World& world);

private:
    void open();

    game::show::Synth synth_;
    std::optional<SDL_AudioDeviceID> device_;  // 0 if there proved to be none
    int position_ = 0;
};

}  // namespace skerry::window
