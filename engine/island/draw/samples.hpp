#pragma once

#include <cstdint>

#include "draw/palette.hpp"
#include "draw/scene.hpp"

namespace skerry {

enum class Sample : std::uint8_t {
    Water,
    Pit,
    Seed,
    Land,
    RunningCall,
    Candidate,
    Backtrack,
    Sandbar,
    Rock
};

/// One thing from the board on a square of water, for a legend.
void draw_sample(Scene& scene, Rect rect, const Palette& palette, Sample sample);

}  // namespace skerry
