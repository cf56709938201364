#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>

#include "draw/geometry.hpp"

// Curves for things that move. Each takes how far along the movement is, from 0 to 1.

namespace skerry {

inline constexpr float full_turn = 2 * std::numbers::pi_v<float>;

/// How far along something is at `time`, if it begins at `start` and lasts for `span`.
constexpr float progress_of(float time, float start, float span) {
    return std::clamp((time - start) / span, 0.F, 1.F);
}

constexpr float eased(float along) {
    return along * along * (3 - 2 * along);
}

/// Shoots a fifth past 1, and comes back.
constexpr float sprung(float along) {
    const float left = 1 - along;
    return 1 + left * left * (2.6F - 3.6F * left);
}

/// Up to 1 and down again, as a thrown thing goes.
constexpr float arched(float along) {
    return 4 * along * (1 - along);
}

/// The nearest multiple of 1 / `count`. A stamp is rasterised anew for each scale, and drawn anew
/// for each opacity.
inline float stepped(float value, float count) {
    return std::round(value * count) / count;
}

/// Clockwise about the origin.
inline Point turned(Point point, float radians) {
    const float sine = std::sin(radians);
    const float cosine = std::cos(radians);
    return {point.x * cosine - point.y * sine, point.x * sine + point.y * cosine};
}

}  // namespace skerry
