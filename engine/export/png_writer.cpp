#include "export/png_writer.hpp"

#include <spng.h>

#include <utility>

#include "core/error.hpp"

namespace skerry {
namespace {

spng_plte colour_table_of(std::span<const Colour> colours) {
    spng_plte table{};
    for (const Colour colour : colours) {
        table.entries[table.n_entries++] = {colour.red, colour.green, colour.blue, colour.alpha};
    }
    return table;
}

}  // namespace

PngWriter::PngWriter(PngHeader header, Sink sink)
    : encoder_(spng_ctx_new(SPNG_CTX_ENCODER), spng_ctx_free), sink_(std::move(sink)) {
    spng_ctx* const encoder = encoder_.get();
    if (encoder == nullptr) check(SPNG_EMEM);
    const auto collect = [](spng_ctx*, void* encoded, void* bytes, std::size_t count) {
        return EncodedBytes::append(encoded, bytes, count) ? 0 : int{SPNG_IO_ERROR};
    };
    check(spng_set_png_stream(encoder, collect, &encoded_));

    const bool indexed = !header.colours.empty();
    spng_ihdr shape{.width = static_cast<std::uint32_t>(header.size.cols),
                    .height = static_cast<std::uint32_t>(header.size.rows),
                    .bit_depth = static_cast<std::uint8_t>(indexed ? header.colours.size() / 2 : 8),
                    .color_type = static_cast<std::uint8_t>(indexed ? SPNG_COLOR_TYPE_INDEXED
                                                                    : SPNG_COLOR_TYPE_TRUECOLOR)};
    check(spng_set_ihdr(encoder, &shape));
    if (indexed) {
        spng_plte table = colour_table_of(header.colours);
        check(spng_set_plte(encoder, &table));
    }

    std::vector<spng_text> notes;
    std::string no_language;
    for (auto& [keyword, text] : header.notes) {
        if (text.empty()) continue;
        notes.push_back({.type = SPNG_ITXT,
                         .length = text.size(),
                         .text = text.data(),
                         .language_tag = no_language.data(),
                         .translated_keyword = no_language.data()});
        keyword.copy(notes.back().keyword, sizeof(spng_text::keyword) - 1);
    }
    if (!notes.empty()) {
        check(spng_set_text(encoder, notes.data(), static_cast<std::uint32_t>(notes.size())));
    }

    // Flat colours pack well unfiltered, and trying each filter on each row would triple the time.
    check(spng_set_option(encoder, SPNG_FILTER_CHOICE, SPNG_DISABLE_FILTERING));
    check(spng_set_option(encoder, SPNG_IMG_COMPRESSION_LEVEL, header.compress ? 3 : 0));
    check(spng_encode_image(encoder, nullptr, 0, SPNG_FMT_PNG,
                            SPNG_ENCODE_PROGRESSIVE | SPNG_ENCODE_FINALIZE));
}

void PngWriter::check(int status) const {
    encoded_.check();
    if (status == SPNG_OK || status == SPNG_EOI) return;
    refuse("the PNG cannot be encoded: {}", spng_strerror(status));
}

void PngWriter::add_packed_row(std::span<const std::uint8_t> row) {
    constexpr std::size_t worth_a_write = 1 << 16;
    const int status = spng_encode_row(encoder_.get(), row.data(), row.size());
    check(status);
    if (status != SPNG_EOI && encoded_.size() < worth_a_write) return;
    sink_(encoded_.take());
}

void PngWriter::add_row(std::span<const std::uint32_t> pixels) {
    rgb_.resize(3 * pixels.size());
    std::uint8_t* channel = rgb_.data();
    for (const std::uint32_t pixel : pixels) {
        const Colour colour = rgb(pixel);
        *channel++ = colour.red;
        *channel++ = colour.green;
        *channel++ = colour.blue;
    }
    add_packed_row(rgb_);
}

}  // namespace skerry
