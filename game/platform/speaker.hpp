#pragma once

#include <optional>

#include "platform/audio_output.hpp"
#include "world.hpp"

namespace skerry::window {

/// Sounds the replay's steps. Audio runs only from a note until shortly after the last one.
class Speaker {
public:
    void follow(const game::World& world);

private:
    std::optional<AudioOutput> output_;
    int position_ = 0;
};

}  // namespace skerry::window
