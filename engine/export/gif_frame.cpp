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
    int y = 0;
    int left = 0;
    int right = 0;
    std::size_t shade = 0;
};

int squared_distance(Colour a, Colour b) {
    const auto square = [](int difference) { return difference * difference; };
    return square(a.red - b.red) + square(a.green - b.green) + square(a.blue - b.blue);
}

/// Keeps adding whichever shade is worst served, counting every pixel that has it.
std::vector<Colour> choose_colour_table(std::vector<Shade>& shades) {
    std::vector<Colour> table(1);  // GifFrame::unchanged
    const auto harm = [](const Shade& shade) { return shade.error * shade.pixel_count; };
    for (int index = 1; index < 256 && !shades.empty(); ++index) {
        const Shade worst = *std::ranges::max_element(shades, {}, harm);
        if (worst.error == 0) break;
        table.push_back(worst.colour);
        for (Shade& shade : shades) {
            const int error = squared_distance(shade.colour, worst.colour);
            if (error >= shade.error) continue;
            shade.error = error;
            shade.index = static_cast<std::uint8_t>(index);
        }
    }
    return table;
}

PixelRect area_round(const std::vector<ChangedRun>& runs) {
    if (runs.empty()) return {0, 0, 1, 1};
    PixelRect area{runs[0].left, runs[0].y, runs[0].right, runs[0].y + 1};
    for (const ChangedRun& run : runs) {
        area = {std::min(area.left, run.left), std::min(area.top, run.y),
                std::max(area.right, run.right), std::max(area.bottom, run.y + 1)};
    }
    return area;
}

}  // namespace

GifFrame gif_frame(const Pixels& now, Pixels& before, std::span<const PixelRect> redrawn) {
    std::vector<Shade> shades;
    std::unordered_map<std::uint32_t, std::size_t> shade_of;
    std::vector<ChangedRun> runs;
    const auto find_runs = [&](int y, int x, int right) {
        const std::size_t row = static_cast<std::size_t>(y) * now.size().cols;
        const std::span<const std::uint32_t> pixels = now.values().subspan(row);
        const std::span<std::uint32_t> old = before.values().subspan(row);
        while (x < right) {
            const int left = x++;
            const std::uint32_t pixel = pixels[left];
            if (std::exchange(old[left], pixel) == pixel) continue;
            while (x < right && pixels[x] == pixel && old[x] != pixel) old[x++] = pixel;
            const auto [entry, is_new] = shade_of.try_emplace(pixel, shades.size());
            if (is_new) shades.push_back({rgb(pixel)});
            shades[entry->second].pixel_count += x - left;
            runs.push_back({y, left, x, entry->second});
        }
    };
    for (const PixelRect area : redrawn) {
        for (int y = area.top; y < area.bottom; ++y) find_runs(y, area.left, area.right);
    }
    const PixelRect area = area_round(runs);
    const auto width = static_cast<std::size_t>(area.width());
    GifFrame frame{area, choose_colour_table(shades),
                   std::vector(width * area.height(), GifFrame::unchanged)};
    for (const ChangedRun& run : runs) {
        std::fill_n(&frame.indexes[width * (run.y - area.top) + (run.left - area.left)],
                    run.right - run.left, shades[run.shade].index);
    }
    return frame;
}

}  // namespace skerry
