#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "core/grid.hpp"
#include "draw/geometry.hpp"

namespace skerry {

/// Colour::pixel() values.
using Pixels = Grid<std::uint32_t>;

/// The same, in memory that someone else owns.
struct PixelView {
    std::uint32_t* first = nullptr;
    GridSize size;
    int stride = 0;  // pixels from one row to the next

    static PixelView of(Pixels& pixels) {
        return {pixels.values().data(), pixels.size(), pixels.size().cols};
    }
    std::uint32_t* row(int y) const { return first + static_cast<std::ptrdiff_t>(y) * stride; }
};

/// Rounds down. Whatever lies absurdly far away, or is no number, stays well inside an int.
inline int pixel_below(float value) {
    constexpr float far_away = 1 << 24;
    if (!(value > -far_away)) value = -far_away;
    const int whole = static_cast<int>(std::min(value, far_away));
    return value < static_cast<float>(whole) ? whole - 1 : whole;
}

inline int nearest_pixel(float value) {
    return pixel_below(value + 0.5F);
}

/// Whole pixels, up to but not including `right` and `bottom`.
struct PixelRect {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;

    static PixelRect nearest(Rect rect) {
        return {nearest_pixel(rect.x), nearest_pixel(rect.y), nearest_pixel(rect.right()),
                nearest_pixel(rect.bottom())};
    }
    static PixelRect covering(Rect rect) {
        return {pixel_below(rect.x), pixel_below(rect.y), -pixel_below(-rect.right()),
                -pixel_below(-rect.bottom())};
    }

    int width() const { return right - left; }
    int height() const { return bottom - top; }
    bool empty() const { return right <= left || bottom <= top; }
    Point top_left() const { return {static_cast<float>(left), static_cast<float>(top)}; }
    PixelRect moved(int x, int y) const { return {left + x, top + y, right + x, bottom + y}; }
    PixelRect clipped(PixelRect other) const {
        return {std::max(left, other.left), std::max(top, other.top), std::min(right, other.right),
                std::min(bottom, other.bottom)};
    }

    friend bool operator==(PixelRect, PixelRect) = default;
};

/// A line of text as how much of each pixel its glyphs cover.
struct TextMask {
    Grid<std::uint8_t> coverage;
    Cell corner;  // of the top left pixel, from the text's anchor
};

}  // namespace skerry
