#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/cell.hpp"
#include "draw/colour.hpp"
#include "export/encoded_bytes.hpp"

struct spng_ctx;

namespace skerry {

struct PngHeader {
    GridSize size;  // in pixels
    /// Two or four colours, for rows of one or two bits a pixel. Without any, rows are full colour.
    std::vector<Colour> colours;
    std::map<std::string, std::string> notes;  // by keyword, such as "Title"
    bool compress = true;
};

/// Encodes a picture a row at a time, so that none has to fit in memory.
class PngWriter {
public:
    using Sink = std::function<void(std::string_view)>;

    PngWriter(PngHeader header, Sink sink);
    PngWriter(const PngWriter&) = delete;
    PngWriter& operator=(const PngWriter&) = delete;

    /// Colour numbers, with the leftmost pixel in the highest bits.
    void add_packed_row(std::span<const std::uint8_t> row);
    /// Colour::pixel() values.
    void add_row(std::span<const std::uint32_t> pixels);

private:
    void check(int status) const;

    std::unique_ptr<spng_ctx, void (*)(spng_ctx*)> encoder_;
    Sink sink_;
    EncodedBytes encoded_;  // waits here, because the sink may throw and libspng is C
    std::vector<std::uint8_t> rgb_;
};

}  // namespace skerry
