#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "draw/geometry.hpp"
#include "draw/text/runs.hpp"

// Places here are in pixels from the left end of a line's baseline.

namespace skerry {

struct Glyph {
    unsigned id = 0;  // in its typeface
    Point at;
};

/// Characters that are drawn as one and cannot be parted: a letter with its marks, or a ligature.
struct Cluster {
    std::size_t begin = 0;  // bytes into the line
    std::size_t end = 0;
    float start = 0;  // the side that it is read from
    float finish = 0;
    int glyph_count = 0;
};

struct ShapedRun : TextRun {
    float left = 0;
    std::vector<Glyph> glyphs;      // from the left
    std::vector<Cluster> clusters;  // as written
};

struct ShapedLine {
    std::string text;             // printable
    std::vector<ShapedRun> runs;  // from the left
    float width = 0;

    std::string_view text_of(const TextRun& run) const {
        return std::string_view(text).substr(run.begin, run.end - run.begin);
    }
    /// Those of all its runs, as written.
    std::vector<Cluster> clusters() const;
};

/// Takes any bytes. `size` is pixels to the em.
ShapedLine shaped(std::string_view text, float size, Font font = Font::Regular);

float text_width(std::string_view text, float size, Font font = Font::Regular);

}  // namespace skerry
