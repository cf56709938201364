#include "export/gif_frame.hpp"

#include <algorithm>
#include <unordered_map>
#include <utility>

#include "draw/colour.hpp"

namespace skerry {
namespace {

/// A colour that a frame needs.
struct Shade {
    Colour colour;
    std::int64_t pixel_count = 0;
    std::uint8_t index = 0;        // of the nearest colour in the table so far
    std::int64_t error = 1 << 20;  // the squared distance to it
};

struct ChangedRun {
    std::size_t first = 0;
    std::size_t length = 0;
    std::size_t shade = 0;
};

int squared_distance(Colour a, Colour b) {
    const auto square = [](int difference) { return difference * difference; };
    return square(a.red - b.red) + square(a.green - b.green) + square(a.blue - b.blue);
}

/// Keeps adding whichever shade is worst served, counting every pixel that has it.
std::vector<std::uint8_t> choose_colour_table(std::vector<Shade>& shades) {
    std::vector<std::uint8_t> table(3);  // GifFrame::unchanged
    const auto harm = [](const Shade& shade) { return shade.error * shade.pixel_count; };
    for (int index = 1; index < 256 && !shades.empty(); ++index) {
        const Shade worst = *std::ranges::max_element(shades, {}, harm);
        if (worst.error == 0) break;
        table.insert(table.end(), {worst.colour.red, worst.colour.green, worst.colour.blue});
        for (Shade& shade : shades) {
            const int error = squared_distance(shade.colour, worst.colour);
            if (error >= shade.error) continue;
            shade.error = error;
            shade.index = static_cast<std::uint8_t>(index);
        }
    }
    return table;
}

}  // namespace

GifFrame gif_frame(const Pixels& now, Pixels& before, std::span<const PixelRect> redrawn) {
    std::vector<Shade> shades;
    std::unordered_map<std::uint32_t, std::size_t> shade_of;
    std::vector<ChangedRun> runs;
    const std::span<const std::uint32_t> pixels = now.values();
    const std::span<std::uint32_t> old = before.values();
    const auto find_runs = [&](std::size_t at, std::size_t end) {
        while (at < end) {
            const std::size_t first = at++;
            const std::uint32_t pixel = pixels[first];
            if (std::exchange(old[first], pixel) == pixel) continue;
            while (at < end && pixels[at] == pixel && old[at] != pixel) old[at++] = pixel;
            const auto [entry, is_new] = shade_of.try_emplace(pixel, shades.size());
            if (is_new) shades.push_back({rgb(pixel)});
            shades[entry->second].pixel_count += static_cast<std::int64_t>(at - first);
            runs.push_back({first, at - first, entry->second});
        }
    };
    for (const PixelRect area : redrawn) {
        for (int y = area.top; y < area.bottom; ++y) {
            const std::size_t row = static_cast<std::size_t>(y) * now.size().cols;
            find_runs(row + area.left, row + area.right);
        }
    }
    GifFrame frame{choose_colour_table(shades), std::vector(pixels.size(), GifFrame::unchanged)};
    for (const ChangedRun& run : runs) {
        std::fill_n(&frame.indexes[run.first], run.length, shades[run.shade].index);
    }
    return frame;
}

}  // namespace skerry
