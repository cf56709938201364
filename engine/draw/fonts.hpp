#pragma once

#include <cstdint>
#include <string_view>

#include "core/embedded.hpp"

namespace skerry {

/// In the order that engine/CMakeLists.txt embeds them.
enum class Font : std::uint8_t {
    Regular,
    Bold,
    Mono,
    Figure,  // for large figures and the logo
    Icon,    // see icons.hpp
};

/// The TrueType file.
inline std::string_view font_bytes(Font font) {
    return embedded::fonts()[static_cast<std::size_t>(font)].bytes;
}

}  // namespace skerry
