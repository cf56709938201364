#include "maze/draw/junction.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "draw/motion.hpp"

namespace skerry {
namespace {

/// Goes clockwise round a band.
class BandPen {
public:
    BandPen(float bump, Rect square) : bump_(bump), square_(square) {}

    void go_to(Point to) {
        if (outline_.points().empty()) {
            outline_.move_to(to);
            return;
        }
        const Point from = outline_.points().back();
        if (bump_ == 0 || (is_cut(from) && is_cut(to) && is_cut((from + to) * 0.5F))) {
            outline_.line_to(to);
            return;
        }
        add_bumps(distance(from, to), [&](float along) { return from + (to - from) * along; });
    }

    void bend_to(Point corner, Point to) {
        if (bump_ == 0) {
            outline_.bend_to(corner, to);
            return;
        }
        const Point from = outline_.points().back();
        add_bumps(1.11F * distance(from, to), [&](float along) {
            const float angle = along * full_turn / 4;
            return from + (corner - from) * std::sin(angle) + (to - corner) * (1 - std::cos(angle));
        });
    }

    Contour finish() {
        go_to(outline_.points().front());
        return outline_.close();
    }

private:
    static float distance(Point a, Point b) { return std::hypot(a.x - b.x, a.y - b.y); }

    bool is_cut(Point point) const {
        return point.x == square_.x || point.x == square_.right() || point.y == square_.y ||
               point.y == square_.bottom();
    }

    template <class PointAt>
    void add_bumps(float length, PointAt point_at) {
        const int count = std::max(1, static_cast<int>(std::lround(length / bump_)));
        for (int bump = 1; bump <= count; ++bump) {
            const Point from = outline_.points().back();
            const Point to = point_at(static_cast<float>(bump) / static_cast<float>(count));
            const Point way = to - from;
            const Point out = Point{way.y, -way.x} * 0.24F;
            outline_.curve_to(from + way * 0.2F + out, to - way * 0.2F + out, to);
        }
    }

    float bump_;
    Rect square_;
    Contour outline_;
};

}  // namespace

Contour junction_outline(Junction junction, Band band, Rect square) {
    constexpr std::array sides{Side::North, Side::East, Side::South, Side::West};
    constexpr std::array<Point, 4> ways{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
    const auto has_arm = [&](unsigned turn) { return junction.arms.has(sides[turn % 4]); };
    const float half = band.half_width;
    const float edge = 2 * square.width;

    BandPen pen(band.bump, square);
    for (unsigned turn = 0; turn < 4; ++turn) {
        // Each quarter lies between one arm and the next.
        const auto at = [&](float along_this, float along_next) {
            const Point point =
                band.centre + ways[turn] * along_this + ways[(turn + 1) % 4] * along_next;
            return Point{std::clamp(point.x, square.x, square.right()),
                         std::clamp(point.y, square.y, square.bottom())};
        };
        if ((junction.filled >> turn & 1) != 0) {
            pen.go_to(at(edge, edge));
            continue;
        }
        if (has_arm(turn)) pen.go_to(at(edge, half));
        if (has_arm(turn) && has_arm(turn + 1)) {
            pen.go_to(at(half + band.rounding, half));
            pen.bend_to(at(half, half), at(half, half + band.rounding));
        } else if (!has_arm(turn) && !has_arm(turn + 1)) {
            const bool bend = has_arm(turn + 2) && has_arm(turn + 3);
            const float start = bend ? -band.rounding : 0;
            pen.go_to(at(half, start));
            pen.bend_to(at(half, half), at(start, half));
        }
        if (has_arm(turn + 1)) pen.go_to(at(half, edge));
    }
    return pen.finish();
}

}  // namespace skerry
