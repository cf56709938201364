#pragma once

#include <cstdint>

namespace skerry {

/// sRGB with straight (not premultiplied) alpha.
struct Colour {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t alpha = 255;

    constexpr Colour faded(float opacity) const {
        return {red, green, blue, static_cast<std::uint8_t>(static_cast<float>(alpha) * opacity)};
    }
    /// 0xAARRGGBB, the pixel format of an Image.
    constexpr std::uint32_t pixel() const {
        return std::uint32_t{alpha} << 24 | std::uint32_t{red} << 16 | std::uint32_t{green} << 8 |
               blue;
    }

    friend constexpr bool operator==(Colour, Colour) = default;
};

constexpr Colour rgb(std::uint32_t hex) {
    return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8),
            static_cast<std::uint8_t>(hex)};
}

/// `from` at 0, `to` at 1. Without a GPU a mixed opaque colour fills far faster than a faded one.
constexpr Colour mix(Colour from, Colour to, float amount) {
    const auto channel = [amount](float a, float b) {
        return static_cast<std::uint8_t>(a + (b - a) * amount);
    };
    return {channel(from.red, to.red), channel(from.green, to.green), channel(from.blue, to.blue),
            channel(from.alpha, to.alpha)};
}

}  // namespace skerry
