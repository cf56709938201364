#include "export/gif_frame.hpp"

#include <algorithm>
#include <unordered_map>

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

GifFrame gif_frame(std::span<const std::uint32_t> now, std::span<const std::uint32_t> before) {
    std::vector<Shade> shades;
    std::unordered_map<std::uint32_t, std::size_t> shade_of;
    std::vector<ChangedRun> runs;
    const auto changed = [&](std::size_t at) { return before.empty() || now[at] != before[at]; };
    for (std::size_t at = 0; at < now.size();) {
        if (!changed(at)) {
            ++at;
            continue;
        }
        const std::size_t first = at;
        while (at < now.size() && now[at] == now[first] && changed(at)) ++at;
        const auto [entry, is_new] = shade_of.try_emplace(now[first], shades.size());
        if (is_new) shades.push_back({rgb(now[first])});
        shades[entry->second].pixel_count += static_cast<std::int64_t>(at - first);
        runs.push_back({first, at - first, entry->second});
    }
    GifFrame frame{choose_colour_table(shades), std::vector(now.size(), GifFrame::unchanged)};
    for (const ChangedRun& run : runs) {
        std::fill_n(&frame.indexes[run.first], run.length, shades[run.shade].index);
    }
    return frame;
}

}  // namespace skerry
