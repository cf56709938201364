#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>

#include "core/grid.hpp"

namespace skerry::maze {

inline constexpr std::uint64_t max_picture_pixels = 1'000'000'000;

struct GreyPicture {
    Grid<std::uint8_t> brightness;             // of each pixel, laid over white
    std::map<std::string, std::string> notes;  // its text chunks, by keyword
};

inline bool is_png(std::string_view bytes) {
    return bytes.starts_with("\x89PNG\r\n\x1A\n");
}

/// Refuses a damaged PNG, and one that claims to be huge, before making room for it.
GreyPicture read_png(std::string_view bytes);

}  // namespace skerry::maze
