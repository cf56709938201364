#include "maze/formats/pictures/raster.hpp"

#include "core/error.hpp"
#include "core/text.hpp"
#include "maze/formats/region.hpp"
#include "maze/memory.hpp"

namespace skerry::maze {
namespace {

/// "JPEG", "BMP", "GIF", or nothing.
std::string_view kind_for_stb(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xD8\xFF")) return "JPEG";
    if (bytes.starts_with("GIF87a") || bytes.starts_with("GIF89a")) return "GIF";
    // Text may start with BM too, but has no zero where the size of the header ends.
    return bytes.starts_with("BM") && bytes.size() > 17 && bytes[17] == 0 ? "BMP" : "";
}

}  // namespace

void Raster::set_row(int row, const std::uint8_t* rgba) {
    const std::span<std::uint8_t> shades = brightness.row(row);
    const auto colour_of = [rgba](std::size_t col) {
        const std::uint8_t* const pixel = rgba + 4 * col;
        if (pixel[3] == 255) return Rgb{pixel[0], pixel[1], pixel[2]};
        return Rgb::over_white(pixel[0], pixel[1], pixel[2], pixel[3]);
    };
    bool is_grey = true;
    for (std::size_t col = 0; col < shades.size(); ++col) {
        const Rgb colour = colour_of(col);
        shades[col] = colour.brightness();
        is_grey &= colour.is_grey();
    }
    if (!is_grey && !has_colours() && brightness.values().size() <= max_colour_pixels) {
        colours = Grid<Rgb>(size());
        std::ranges::transform(brightness.values().first(row * shades.size()),
                               colours.values().begin(), [](std::uint8_t shade) {
                                   return Rgb{shade, shade, shade};
                               });
    }
    if (!has_colours()) return;
    for (std::size_t col = 0; Rgb & colour : colours.row(row)) colour = colour_of(col++);
}

bool is_png(std::string_view bytes) {
    return bytes.starts_with("\x89PNG\r\n\x1A\n");
}

bool is_raster(std::string_view bytes) {
    return is_png(bytes) || !kind_for_stb(bytes).empty();
}

GridSize checked_picture_size(std::uint64_t width, std::uint64_t height,
                              std::uint64_t most_pixels) {
    const std::uint64_t pixels = width * height;
    if (pixels > most_pixels) {
        refuse("this picture is {} by {} pixels, and the limit is {} in all", with_commas(width),
               with_commas(height), with_commas(most_pixels));
    }
    if (pixels == 0) refuse("this picture has no pixels");
    check_memory((pixels <= max_colour_pixels ? 10 : 3) * pixels, "this picture");
    return {static_cast<int>(height), static_cast<int>(width)};
}

Raster read_raster(std::string_view bytes, Progress& progress) {
    if (!is_raster(bytes)) refuse("this is not a PNG, JPEG, BMP or GIF picture");
    return is_png(bytes) ? read_png(bytes, progress)
                         : read_with_stb(bytes, kind_for_stb(bytes), progress);
}

}  // namespace skerry::maze
