#include <spng.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "core/error.hpp"
#include "core/text.hpp"
#include "maze/formats/pictures/raster.hpp"

namespace skerry::maze {
namespace {

void check_decoded(int status) {
    if (status == SPNG_OK || status == SPNG_EOI) return;
    if (status == SPNG_EMEM) refuse("there is not enough memory for this picture");
    if (status == SPNG_ECHUNK_LIMITS) refuse("this PNG holds too much besides its pixels");
    refuse("this PNG is damaged or cut off ({})", spng_strerror(status));
}

/// The brightnesses of the pixels in each byte of a scanline. Nearly all large mazes are grey or
/// have a palette, and looking them up is far quicker than widening them to RGBA first.
struct ByteShades {
    std::size_t pixels_a_byte = 0;
    std::array<std::array<std::uint8_t, 8>, 256> of{};
};

/// Nothing for a picture whose colours are needed.
std::optional<ByteShades> byte_shades(spng_ctx* decoder, const spng_ihdr& header,
                                      bool wants_colours) {
    const bool indexed = header.color_type == SPNG_COLOR_TYPE_INDEXED;
    const bool grey = header.color_type == SPNG_COLOR_TYPE_GRAYSCALE && header.bit_depth <= 8;
    if ((!indexed && !grey) || header.interlace_method != SPNG_INTERLACE_NONE) return std::nullopt;
    const unsigned depth = header.bit_depth;
    const unsigned most = (1U << depth) - 1;
    spng_plte palette{};
    spng_trns clear{};
    if (indexed) check_decoded(spng_get_plte(decoder, &palette));
    const bool has_clear = spng_get_trns(decoder, &clear) == SPNG_OK;
    const auto colour_of = [&](unsigned value) {
        if (grey) {
            const unsigned shade = 255 * value / most;
            return Rgb::over_white(shade, shade, shade, has_clear && clear.gray == value ? 0 : 255);
        }
        const spng_plte_entry colour = palette.entries[value];
        const unsigned alpha = value < clear.n_type3_entries ? clear.type3_alpha[value] : 255;
        return Rgb::over_white(colour.red, colour.green, colour.blue, alpha);
    };
    ByteShades shades{8 / depth};
    for (unsigned byte = 0; byte < 256; ++byte) {
        for (unsigned pixel = 0; pixel < shades.pixels_a_byte; ++pixel) {
            const Rgb colour = colour_of(byte >> (8 - depth * (pixel + 1)) & most);
            if (wants_colours && !colour.is_grey()) return std::nullopt;
            shades.of[byte][pixel] = colour.brightness();
        }
    }
    return shades;
}

void decode_shades(spng_ctx* decoder, const ByteShades& shades, Raster& raster,
                   Progress& progress) {
    check_decoded(spng_decode_image(decoder, nullptr, 0, SPNG_FMT_PNG, SPNG_DECODE_PROGRESSIVE));
    const auto [rows, cols] = raster.size();
    const std::size_t step = shades.pixels_a_byte;
    std::vector<std::uint8_t> scanline((cols + step - 1) / step);
    std::vector<std::uint8_t> shaded(cols + 16);  // each byte writes eight values
    for (int row = 0; row < rows; ++row) {
        check_decoded(spng_decode_scanline(decoder, scanline.data(), scanline.size()));
        std::uint8_t* out = shaded.data();
        for (const std::uint8_t byte : scanline) {
            std::memcpy(out, shades.of[byte].data(), 8);
            out += step;
        }
        std::copy_n(shaded.data(), cols, raster.brightness.row(row).data());
        progress.advance(0);
    }
}

/// The rows of an interlaced picture come in seven passes, so all of them have to be kept.
void decode_colours(spng_ctx* decoder, bool interlaced, Raster& raster, Progress& progress) {
    check_decoded(spng_decode_image(decoder, nullptr, 0, SPNG_FMT_RGBA8,
                                    SPNG_DECODE_PROGRESSIVE | SPNG_DECODE_TRNS));
    const auto [rows, cols] = raster.size();
    Grid<std::array<std::uint8_t, 4>> kept({interlaced ? rows : 1, cols});
    const auto bytes_of = [&](int row) { return kept.row(interlaced ? row : 0).front().data(); };
    for (int status = SPNG_OK; status != SPNG_EOI;) {
        spng_row_info place{};
        check_decoded(spng_get_row_info(decoder, &place));
        const auto row = static_cast<int>(place.row_num);
        status = spng_decode_row(decoder, bytes_of(row), kept.row(0).size_bytes());
        check_decoded(status);
        if (!interlaced) raster.set_row(row, bytes_of(row));
        progress.advance(0);
    }
    for (int row = 0; interlaced && row < rows; ++row) {
        raster.set_row(row, bytes_of(row));
        progress.advance(0);
    }
}

std::map<std::string, std::string> png_notes(spng_ctx* decoder) {
    std::uint32_t count = 0;
    if (spng_get_text(decoder, nullptr, &count) != SPNG_OK) return {};
    std::vector<spng_text> chunks(count);
    check_decoded(spng_get_text(decoder, chunks.data(), &count));
    std::map<std::string, std::string> notes;
    for (const spng_text& chunk : chunks) {
        if (chunk.text != nullptr) notes[chunk.keyword] = chunk.text;
    }
    return notes;
}

}  // namespace

Raster read_png(std::string_view bytes, Progress& progress) {
    const std::unique_ptr<spng_ctx, void (*)(spng_ctx*)> owner(spng_ctx_new(0), spng_ctx_free);
    spng_ctx* const decoder = owner.get();
    if (decoder == nullptr) check_decoded(SPNG_EMEM);
    constexpr std::size_t most_chunk_bytes = 1 << 26;
    check_decoded(spng_set_chunk_limits(decoder, most_chunk_bytes, most_chunk_bytes));
    check_decoded(spng_set_png_buffer(decoder, bytes.data(), bytes.size()));
    spng_ihdr header{};
    check_decoded(spng_get_ihdr(decoder, &header));
    const std::uint64_t pixels = std::uint64_t{header.width} * header.height;
    constexpr std::uint64_t best_compression = 1032;  // of deflate
    if (pixels <= max_picture_pixels &&
        pixels * header.bit_depth / 8 > bytes.size() * best_compression) {
        refuse("this PNG is damaged or cut off: it is too short for {} by {} pixels",
               with_commas(header.width), with_commas(header.height));
    }
    const bool interlaced = header.interlace_method != SPNG_INTERLACE_NONE;
    Raster raster{Grid<std::uint8_t>(checked_picture_size(
        header.width, header.height, interlaced ? max_colour_pixels : max_picture_pixels))};
    if (const auto shades = byte_shades(decoder, header, pixels <= max_colour_pixels)) {
        decode_shades(decoder, *shades, raster, progress);
    } else {
        decode_colours(decoder, interlaced, raster, progress);
    }
    raster.notes = png_notes(decoder);
    return raster;
}

}  // namespace skerry::maze
