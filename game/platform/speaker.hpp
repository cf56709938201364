#pragma once

#include <optional>

#include "platform/audio_output.hpp"
#include "shared/sound/listener.hpp"
#include "world.hpp"

namespace skerry::window {

/// Sounds steps, edits and endings. Audio runs only from a note until shortly after the last one.
class Speaker {
public:
    void follow(const game::World& world);

private:
    std::optional<AudioOutput> output_;
    game::Listener listener_;
};

}  // namespace skerry::window
