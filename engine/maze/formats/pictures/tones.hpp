#pragma once

#include <optional>

#include "maze/formats/pictures/raster.hpp"
#include "maze/formats/pieces.hpp"

// From shades of grey to dark and light.

namespace skerry::maze {

inline constexpr std::uint8_t dark = 0;
inline constexpr std::uint8_t light = 1;

struct Tones {
    int dark_shade = 0;  // the usual one of each
    int light_shade = 255;
    int threshold = 128;   // the darkest shade that is light
    bool is_soft = false;  // many pixels are neither one nor the other
};

/// Refuses a picture that is all one shade.
Tones tones_of(const Bytes& brightness);

/// If the `ink` tone is really two shades, the tones in which only the stronger of them is ink.
std::optional<Tones> with_strongest_ink(const Bytes& brightness, const Tones& tones,
                                        std::uint8_t ink);

/// `dark` or `light` for each pixel.
Bytes two_toned(const Bytes& brightness, const Tones& tones, Progress& progress);

/// Takes the shadows out of a photograph of paper, and leaves any other picture as it is.
void even_out_light(Bytes& brightness, Progress& progress);

/// Whitens a plain margin that is dark, if a still darker outer wall stands right against it.
void whiten_dark_margin(Raster& raster);

/// Calls `visit(Span)` for each run of `value` along up to `most_lines` of the rows (towards the
/// east) or columns (towards the south) of `box`.
template <class Visit>
void for_sampled_runs(const Bytes& grid, std::uint8_t value, Region box, Side towards,
                      int most_lines, Visit&& visit) {
    const bool across = towards == Side::East;
    const Span lines = across ? box.rows : box.cols;
    const Span along = across ? box.cols : box.rows;
    const int step = lines.length() / most_lines + 1;
    for (int count = 0; count < lines.length() / step; ++count) {
        // Uneven steps cannot fall in with the rhythm of the walls.
        const int line = lines.first + count * step + count * count / 3 % step;
        int first = along.first;
        for (int at = first; at <= along.end; ++at) {
            if (at < along.end && grid[across ? Cell{line, at} : Cell{at, line}] == value) continue;
            if (at > first) visit(Span{first, at});
            first = at + 1;
        }
    }
}

/// How many pixels wide the strokes of one value are: `percent` of its pixels lie in runs that are
/// no longer. Runs that cross a stroke are the short ones, and counting pixels discounts specks.
int stroke_width(const Bytes& grid, std::uint8_t value, Region box, int percent = 12);

}  // namespace skerry::maze
