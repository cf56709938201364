#include "maze/formats/png_reader.hpp"

#include <spng.h>

#include <array>
#include <cstring>
#include <memory>
#include <span>
#include <vector>

#include "core/error.hpp"
#include "core/text.hpp"
#include "maze/memory.hpp"

namespace skerry::maze {
namespace {

void check_decoded(int status) {
    if (status == SPNG_OK || status == SPNG_EOI) return;
    if (status == SPNG_EMEM) refuse("there is not enough memory for this picture");
    if (status == SPNG_ECHUNK_LIMITS) refuse("this PNG holds too much besides its pixels");
    refuse("this PNG is damaged or cut off ({})", spng_strerror(status));
}

std::uint8_t brightness_over_white(unsigned red, unsigned green, unsigned blue, unsigned alpha) {
    const unsigned thousandths = 299 * red + 587 * green + 114 * blue;
    return static_cast<std::uint8_t>((thousandths * alpha + 255'000 * (255 - alpha)) / 255'000);
}

/// Turns one scanline into brightnesses. Pictures with a palette or of plain grey, as nearly all
/// large mazes are, are looked up a byte at a time instead of being widened to RGBA first.
class ScanlineShader {
public:
    ScanlineShader(spng_ctx* decoder, const spng_ihdr& header) {
        const bool indexed = header.color_type == SPNG_COLOR_TYPE_INDEXED;
        const bool grey = header.color_type == SPNG_COLOR_TYPE_GRAYSCALE && header.bit_depth <= 8;
        if (!indexed && !grey) return;
        const unsigned depth = header.bit_depth;
        const unsigned most = (1U << depth) - 1;
        spng_plte palette{};
        spng_trns clear{};
        if (indexed) check_decoded(spng_get_plte(decoder, &palette));
        const bool has_clear = spng_get_trns(decoder, &clear) == SPNG_OK;
        const auto brightness_of = [&](unsigned value) -> std::uint8_t {
            if (grey) {
                return has_clear && clear.gray == value
                           ? std::uint8_t{255}
                           : static_cast<std::uint8_t>(255 * value / most);
            }
            const spng_plte_entry colour = palette.entries[value];
            const unsigned alpha = value < clear.n_type3_entries ? clear.type3_alpha[value] : 255;
            return brightness_over_white(colour.red, colour.green, colour.blue, alpha);
        };
        pixels_a_byte_ = 8 / depth;
        for (unsigned byte = 0; byte < 256; ++byte) {
            for (unsigned pixel = 0; pixel < pixels_a_byte_; ++pixel) {
                pixels_of_[byte][pixel] = brightness_of(byte >> (8 - depth * (pixel + 1)) & most);
            }
        }
    }

    int format() const { return pixels_a_byte_ > 0 ? SPNG_FMT_PNG : SPNG_FMT_RGBA8; }
    std::size_t bytes_for(std::size_t pixels) const {
        return pixels_a_byte_ > 0 ? (pixels + pixels_a_byte_ - 1) / pixels_a_byte_ : 4 * pixels;
    }

    /// May write up to eight values past the last pixel.
    void shade(std::span<const std::uint8_t> scanline, std::uint8_t* out) const {
        if (const std::size_t step = pixels_a_byte_; step > 0) {
            for (const std::uint8_t byte : scanline) {
                std::memcpy(out, pixels_of_[byte].data(), 8);
                out += step;
            }
            return;
        }
        for (std::size_t pixel = 0; pixel < scanline.size() / 4; ++pixel) {
            const std::uint8_t* const rgba = &scanline[4 * pixel];
            out[pixel] = brightness_over_white(rgba[0], rgba[1], rgba[2], rgba[3]);
        }
    }

private:
    std::size_t pixels_a_byte_ = 0;
    std::array<std::array<std::uint8_t, 8>, 256> pixels_of_{};
};

GridSize checked_picture_size(const spng_ihdr& header, std::size_t file_bytes) {
    const std::uint64_t pixels = std::uint64_t{header.width} * header.height;
    if (pixels > max_picture_pixels) {
        refuse("this picture is {} by {} pixels, and the limit is {} in all",
               with_commas(header.width), with_commas(header.height),
               with_commas(max_picture_pixels));
    }
    constexpr std::uint64_t best_compression = 1032;  // of deflate
    if (pixels * header.bit_depth / 8 > file_bytes * best_compression) {
        refuse("this PNG is damaged or cut off: it is too short for {} by {} pixels",
               with_commas(header.width), with_commas(header.height));
    }
    check_memory(2 * pixels, "this picture");
    return {static_cast<int>(header.height), static_cast<int>(header.width)};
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

GreyPicture read_png(std::string_view bytes) {
    if (!is_png(bytes)) refuse("this is not a PNG picture");
    const std::unique_ptr<spng_ctx, void (*)(spng_ctx*)> owner(spng_ctx_new(0), spng_ctx_free);
    spng_ctx* const decoder = owner.get();
    if (decoder == nullptr) check_decoded(SPNG_EMEM);
    constexpr std::size_t most_chunk_bytes = 1 << 26;
    check_decoded(spng_set_chunk_limits(decoder, most_chunk_bytes, most_chunk_bytes));
    check_decoded(spng_set_png_buffer(decoder, bytes.data(), bytes.size()));
    spng_ihdr header{};
    check_decoded(spng_get_ihdr(decoder, &header));
    const GridSize size = checked_picture_size(header, bytes.size());
    const ScanlineShader shader(decoder, header);
    check_decoded(spng_decode_image(
        decoder, nullptr, 0, shader.format(),
        SPNG_DECODE_PROGRESSIVE | (shader.format() == SPNG_FMT_RGBA8 ? SPNG_DECODE_TRNS : 0)));

    GreyPicture picture{Grid<std::uint8_t>(size)};
    std::vector<std::uint8_t> scanline(shader.bytes_for(size.cols));
    std::vector<std::uint8_t> shaded(size.cols + 16);
    // An interlaced picture comes in seven passes, each with only some of the columns.
    constexpr std::array first_col{0, 4, 0, 2, 0, 1, 0};
    constexpr std::array col_step{8, 8, 4, 4, 2, 2, 1};
    for (int status = SPNG_OK; status != SPNG_EOI;) {
        spng_row_info place{};
        check_decoded(spng_get_row_info(decoder, &place));
        status = spng_decode_scanline(decoder, scanline.data(), scanline.size());
        check_decoded(status);
        shader.shade(scanline, shaded.data());
        const std::span<std::uint8_t> row = picture.brightness.row(static_cast<int>(place.row_num));
        if (header.interlace_method == SPNG_INTERLACE_NONE) {
            std::memcpy(row.data(), shaded.data(), row.size());
            continue;
        }
        const std::uint8_t* next = shaded.data();
        for (int col = first_col[place.pass]; col < size.cols; col += col_step[place.pass]) {
            row[col] = *next++;
        }
    }
    picture.notes = png_notes(decoder);
    return picture;
}

}  // namespace skerry::maze
