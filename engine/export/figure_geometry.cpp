#include "export/figure_geometry.hpp"

#include <algorithm>
#include <cmath>
#include <span>

namespace skerry {

/// A curve stays among its handles, so the points and the stroke's width bound the ink.
Rect ink_of(const Figure& figure) {
    const std::span<const Point> points = figure.contour.points();
    if (points.empty()) return {};
    Point least = points[0];
    Point most = points[0];
    for (const Point point : points) {
        least = {std::min(least.x, point.x), std::min(least.y, point.y)};
        most = {std::max(most.x, point.x), std::max(most.y, point.y)};
    }
    return Rect{least.x, least.y, most.x - least.x, most.y - least.y}.inset(-figure.stroke / 2);
}

PixelRect ink_of(const Drawing& drawing, float scale) {
    Rect whole;
    for (const Figure& figure : drawing) {
        const Rect ink = ink_of(figure);
        if (!ink.empty()) whole = whole.empty() ? ink : whole.joined(ink);
    }
    return PixelRect::covering(
        {whole.x * scale, whole.y * scale, whole.width * scale, whole.height * scale});
}

void for_each_part(const Figure& figure, const std::function<void(const Figure&)>& take) {
    constexpr float part_length = 24;
    Figure part{.colour = figure.colour, .stroke = figure.stroke};
    const auto begin_part = [&](Point at) {
        if (part.contour.verbs().size() > 1) take(part);
        part.contour = {};
        part.contour.move_to(at);
    };
    Point strand_start;
    const Point* at = figure.contour.points().data();
    for (const Contour::Verb verb : figure.contour.verbs()) {
        switch (verb) {
            case Contour::Verb::Move: begin_part(strand_start = *at++); break;
            case Contour::Verb::Line: part.contour.line_to(*at++); break;
            case Contour::Verb::Curve:
                part.contour.curve_to(at[0], at[1], at[2]);
                at += 3;
                break;
            case Contour::Verb::Close: part.contour.line_to(strand_start);
        }
        const Point end = part.contour.points().back();
        const Point gone = end - part.contour.points().front();
        if (std::abs(gone.x) + std::abs(gone.y) >= part_length) begin_part(end);
    }
    begin_part({});
}

}  // namespace skerry
