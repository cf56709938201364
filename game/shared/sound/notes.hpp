#pragma once

#include <cstdint>
#include <vector>

#include "shared/sound/cue.hpp"

namespace skerry::game {

enum class Timbre : std::uint8_t {
    Drop,    // a pure tone
    Mallet,  // with overtones that die early
    Spray,   // noise round the pitch
};

/// Something struck, which then dies away. Times are in seconds.
struct Note {
    Timbre timbre = Timbre::Drop;
    float hertz = 440;
    float loudness = 0;
    float fade = 0.1F;  // in which it falls to a third
    float delay = 0;
    float bend = 1;  // it starts at this multiple of its pitch
    float bend_time = 0.015F;
    float attack = 0.005F;
};

/// Depths that differ by this much play the same note of the scale.
inline constexpr int notes_in_scale = 5;

std::vector<Note> notes_of(Cue cue);

}  // namespace skerry::game
