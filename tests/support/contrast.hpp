#pragma once

#include <algorithm>
#include <cmath>

#include "draw/colour.hpp"

namespace skerry {

/// An sRGB channel as a share of full light.
inline double linear(double channel) {
    channel /= 255;
    return channel <= 0.04045 ? channel / 12.92 : std::pow((channel + 0.055) / 1.055, 2.4);
}

/// As WCAG 2 defines it.
inline double contrast(Colour a, Colour b) {
    const auto luminance = [](Colour colour) {
        return 0.2126 * linear(colour.red) + 0.7152 * linear(colour.green) +
               0.0722 * linear(colour.blue) + 0.05;
    };
    return std::max(luminance(a), luminance(b)) / std::min(luminance(a), luminance(b));
}

}  // namespace skerry
