#pragma once

#include <cstdint>

namespace skerry::game {

/// What there is a sound for: a step, an edit or an ending.
enum class Sound : std::uint8_t { Add, Backtrack, Pit, Seed, Success, Fail, TooComplex };

struct Cue {
    Sound sound = Sound::Add;
    int depth = 0;  // of the stack, which sets the pitch of a step

    friend bool operator==(Cue, Cue) = default;
};

/// The newest edit of a board that should be heard.
struct EditSound {
    Sound sound = Sound::Pit;
    unsigned count = 0;  // tells it from the one before

    void make(Sound next) { *this = {next, count + 1}; }
};

}  // namespace skerry::game
