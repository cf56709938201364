#pragma once

#include "draw/palette.hpp"
#include "draw/scene.hpp"

namespace skerry {

struct PuffinPose {
    bool faces_left = false;
    float gaze = 0;     // -1 looks up and 1 down
    float wings = 0;    // 0 folded, 1 raised
    float stretch = 0;  // taller by this share, or squashed if negative
    float lean = 0;     // forwards, in radians
    float worry = 0;    // from 0 to 1: wide eyes, then ruffled feathers and sweat
    bool happy = false;
};

/// The puffin that stands for the running call, about `height` pixels tall.
void draw_puffin(Scene& scene, Point feet, float height, const Palette& palette,
                 const PuffinPose& pose = {});

}  // namespace skerry
