#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>

#include "core/grid.hpp"
#include "core/progress.hpp"

namespace skerry::maze {

inline constexpr std::uint64_t max_picture_pixels = 1'000'000'000;
/// The limit for a JPEG, a BMP or a GIF, and for a maze with no grid. A larger PNG is read in grey.
inline constexpr std::uint64_t max_colour_pixels = 64'000'000;

struct Rgb {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;

    static Rgb over_white(unsigned red, unsigned green, unsigned blue, unsigned alpha) {
        const auto laid = [alpha](unsigned channel) {
            return static_cast<std::uint8_t>((channel * alpha + 255 * (255 - alpha)) / 255);
        };
        return {laid(red), laid(green), laid(blue)};
    }
    std::uint8_t brightness() const {
        return static_cast<std::uint8_t>((299U * red + 587U * green + 114U * blue) / 1000);
    }
    bool is_grey() const { return red == green && green == blue; }
};

/// A decoded picture, laid over white.
struct Raster {
    Grid<std::uint8_t> brightness;
    Grid<Rgb> colours;                         // empty if it is all grey
    std::map<std::string, std::string> notes;  // a PNG's text chunks, by keyword

    GridSize size() const { return brightness.size(); }
    bool has_colours() const { return !colours.values().empty(); }
    Rgb colour_at(Cell pixel) const {
        return has_colours() ? colours[pixel]
                             : Rgb{brightness[pixel], brightness[pixel], brightness[pixel]};
    }
    /// Sets a row from four bytes a pixel. Only a row with colour in it makes room for colours.
    void set_row(int row, const std::uint8_t* rgba);
};

bool is_png(std::string_view bytes);
/// Whether it starts as a PNG, a JPEG, a BMP or a GIF does.
bool is_raster(std::string_view bytes);

/// Refuses a damaged picture, and one that claims to be huge, before making room for it.
Raster read_raster(std::string_view bytes, Progress& progress);

// Its two decoders, and their check.
Raster read_png(std::string_view bytes, Progress& progress);
Raster read_with_stb(std::string_view bytes, std::string_view kind, Progress& progress);
GridSize checked_picture_size(std::uint64_t width, std::uint64_t height, std::uint64_t most_pixels);

}  // namespace skerry::maze
