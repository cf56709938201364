#pragma once

#include <memory>
#include <string>
#include <variant>
#include <vector>

#include "core/grid.hpp"
#include "draw/colour.hpp"
#include "draw/contour.hpp"
#include "draw/fonts.hpp"
#include "draw/geometry.hpp"

namespace skerry {

/// A rectangle, a rounded one or (at full radius) a disc.
struct Box {
    Rect rect;
    Colour colour;
    float radius = 0;
    float outline = 0;  // if above 0, only a rim this thick is drawn, inside `rect`
};

/// A path of straight pieces with round ends and joints.
struct Line {
    std::vector<Point> points;
    Colour colour;
    float width = 1;
};

enum class Align : std::uint8_t { Left, Centre, Right };

/// One line of UTF-8.
struct Text {
    std::string text;
    Point anchor;     // y is midway between the font's ascent and descent
    float size = 16;  // pixels to the em
    Colour colour;
    Align align = Align::Left;
    Font font = Font::Regular;
};

/// Opaque Colour::pixel() values stretched over `rect` without smoothing, for boards with more
/// cells than shapes could carry.
struct Image {
    Rect rect;
    std::shared_ptr<const Grid<std::uint32_t>> pixels;
};

/// A contour, filled wherever it winds round a point, or else stroked with round ends and joints.
struct Figure {
    Contour contour;
    Colour colour;
    float stroke = 0;  // its width, if above 0
};

/// Figures, back to front, in units of their own.
using Drawing = std::vector<Figure>;

/// A drawing that is made once and placed often. On pixels it is rasterised once for each scale
/// and then copied to the nearest whole pixel, so keep the drawing, and use few scales.
struct Stamp {
    std::shared_ptr<const Drawing> drawing;
    Point at;         // where the drawing's origin goes
    float scale = 1;  // pixels to one of its units
    float opacity = 1;
};

/// Stamps that meet edge to edge on whole pixels, and never overlap. Their drawings all have the
/// same figures but for the contours, which may be empty. In an SVG or a PDF the pieces of each
/// figure become one, so that no seam shows at any size.
struct Mosaic {
    std::vector<Stamp> pieces;
};

using Shape = std::variant<Box, Line, Figure, Stamp, Mosaic, Text, Image>;

/// A plain list of shapes, back to front. The window and every exporter draw this and know
/// nothing of islands or mazes.
struct Scene {
    Rect bounds;  // nothing is drawn outside
    std::vector<Shape> shapes;

    template <class Kind>
    void add(Kind&& shape) {
        shapes.emplace_back(std::forward<Kind>(shape));
    }
};

/// The same as plain figures.
std::vector<Figure> figures_of(const Stamp& stamp);
std::vector<Figure> figures_of(const Mosaic& mosaic);

inline Box disc(Point centre, float radius, Colour colour) {
    return {Rect::around(centre, radius), colour, radius};
}

inline Box ring(Point centre, float radius, float thickness, Colour colour) {
    return {Rect::around(centre, radius), colour, radius, thickness};
}

}  // namespace skerry
