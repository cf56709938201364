#include "support/encoders.hpp"

#include <vector>

#ifndef __clang_analyzer__
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#endif
#define STBI_WRITE_NO_STDIO

#include <stb/stb_image_write.h>

#include "export/png_writer.hpp"

namespace skerry::test {
namespace {

std::vector<maze::Rgb> colours_of(const maze::Raster& raster) {
    std::vector<maze::Rgb> colours;
    for_each_cell(raster.size(), [&](Cell pixel) { colours.push_back(raster.colour_at(pixel)); });
    return colours;
}

void append_to(void* file, void* bytes, int count) {
    static_cast<std::string*>(file)->append(static_cast<const char*>(bytes), count);
}

}  // namespace

std::string as_png(const maze::Raster& raster) {
    std::string file;
    PngWriter writer({raster.size()}, [&](std::string_view bytes) { file += bytes; });
    std::vector<std::uint32_t> pixels(raster.size().cols);
    for_each_cell(raster.size(), [&](Cell pixel) {
        const maze::Rgb colour = raster.colour_at(pixel);
        pixels[pixel.col] = colour.red << 16 | colour.green << 8 | colour.blue;
        if (pixel.col == raster.size().cols - 1) writer.add_row(pixels);
    });
    return file;
}

std::string as_jpeg(const maze::Raster& raster, int quality) {
    std::string file;
    stbi_write_jpg_to_func(append_to, &file, raster.size().cols, raster.size().rows, 3,
                           colours_of(raster).data(), quality);
    return file;
}

std::string as_bmp(const maze::Raster& raster) {
    std::string file;
    stbi_write_bmp_to_func(append_to, &file, raster.size().cols, raster.size().rows, 3,
                           colours_of(raster).data());
    return file;
}

std::string as_gif(const maze::Raster& raster) {
    std::string file = "GIF87a";
    const auto add = [&](std::initializer_list<int> bytes) {
        for (const int byte : bytes) file += static_cast<char>(byte);
    };
    const auto [rows, cols] = raster.size();
    add({cols, cols >> 8, rows, rows >> 8, 0xF6, 0, 0});
    for (int grey = 0; grey < 256; grey += 2) add({grey, grey, grey});
    add({',', 0, 0, 0, 0, cols, cols >> 8, rows, rows >> 8, 0, 7});
    // Clearing the table before every pixel keeps each code one byte long.
    for (const std::uint8_t shade : raster.brightness.values()) add({2, 128, shade / 2});
    add({1, 129, 0, ';'});
    return file;
}

}  // namespace skerry::test
