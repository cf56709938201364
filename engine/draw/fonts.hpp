#pragma once

#include <cstdint>

namespace skerry {

/// In the order that engine/CMakeLists.txt embeds them.
enum class Font : std::uint8_t {
    Regular,
    Bold,
    Mono,
    Figure,  // for large figures and the logo
    Icon,    // see icons.hpp
};

/// How far the baseline lies below the middle of a line: half a capital's height, or an icon's.
constexpr float baseline_drop(Font font, float size) {
    return size * (font == Font::Icon ? 0.5F : 0.364F);
}

}  // namespace skerry
