#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "draw/geometry.hpp"

namespace skerry {

/// Straight and curved pieces, in one or more loops or strands.
class Contour {
public:
    /// A Curve takes three points (two handles and its end), a Close none, and the others one.
    enum class Verb : std::uint8_t { Move, Line, Curve, Close };

    Contour& move_to(Point to) { return add(Verb::Move, {to}); }
    Contour& line_to(Point to) { return add(Verb::Line, {to}); }
    Contour& curve_to(Point leaving, Point arriving, Point to) {
        return add(Verb::Curve, {leaving, arriving, to});
    }
    /// A quarter of an ellipse, if the way through `corner` turns by a right angle.
    Contour& bend_to(Point corner, Point to) {
        constexpr float handle = 0.5523F;
        const Point from = points_.back();
        return curve_to(from + (corner - from) * handle, to + (corner - to) * handle, to);
    }
    Contour& close() { return add(Verb::Close, {}); }

    Contour& add_polygon(std::initializer_list<Point> corners) {
        for (const Point& corner : corners) {
            add(&corner == corners.begin() ? Verb::Move : Verb::Line, {corner});
        }
        return close();
    }
    Contour& add_ellipse(Point centre, float half_width, float half_height) {
        const auto at = [&](float x, float y) {
            return centre + Point{x * half_width, y * half_height};
        };
        move_to(at(1, 0)).bend_to(at(1, 1), at(0, 1)).bend_to(at(-1, 1), at(-1, 0));
        return bend_to(at(-1, -1), at(0, -1)).bend_to(at(1, -1), at(1, 0)).close();
    }
    /// Appends `other`, with each of its points passed through `place`.
    template <class Place>
    Contour& add_placed(const Contour& other, Place place) {
        verbs_.insert(verbs_.end(), other.verbs_.begin(), other.verbs_.end());
        for (const Point point : other.points_) points_.push_back(place(point));
        return *this;
    }

    std::span<const Verb> verbs() const { return verbs_; }
    std::span<const Point> points() const { return points_; }

private:
    Contour& add(Verb verb, std::initializer_list<Point> points);

    std::vector<Verb> verbs_;
    std::vector<Point> points_;
};

}  // namespace skerry
