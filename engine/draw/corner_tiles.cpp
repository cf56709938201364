#include "draw/corner_tiles.hpp"

#include <cmath>

#include "draw/scatter.hpp"

namespace skerry {
namespace {

// A piece is a unit square whose corners are the middles of four cells. Corners count clockwise
// from the top left, and side n runs from corner n to the next.
constexpr std::array<Point, 4> piece_corners{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};
constexpr std::array<Point, 4> into_piece{{{0, 1}, {-1, 0}, {0, -1}, {1, 0}}};

constexpr bool has_bit(unsigned bits, unsigned index) {
    return (bits >> index % 4 & 1) != 0;
}

/// The sides that have one end filled and the other not.
constexpr unsigned crossed_sides(unsigned filled) {
    return filled ^ (filled >> 1 | (filled & 1) << 3);
}

struct PieceOutline {
    unsigned filled;
    unsigned outwards;
    float roughness;
    Outline style;

    /// Where the outline crosses a side. The piece beyond that side finds the same point.
    Point crossing(unsigned side, float inset, float drop) const {
        Point inside = piece_corners[side % 4];
        Point outside = piece_corners[(side + 1) % 4];
        if (!has_bit(filled, side)) std::swap(inside, outside);
        const float reach = 0.5F - inset + (has_bit(outwards, side) ? roughness : -roughness);
        return inside + (outside - inside) * reach + Point{0, side % 2 == 1 ? drop : 0};
    }

    /// Goes on from one side to another. It meets both squarely, so no kink shows at a seam.
    void cross(Contour& contour, unsigned from_side, unsigned to_side, Point to) const {
        const Point from = contour.points().back();
        const auto handle = [&](unsigned side) {
            constexpr float round_a_corner = 0.62F;  // a little squarer than a circle
            const Point way = into_piece[side % 4];
            const float depth = std::abs(way.x * (to.x - from.x) + way.y * (to.y - from.y));
            return way * (depth * ((from_side + to_side) % 2 == 0 ? 0.4F : round_a_corner));
        };
        if (style == Outline::Rounded) {
            contour.curve_to(from + handle(from_side), to + handle(to_side), to);
        } else {
            contour.line_to(from + handle(from_side) * 0.9F)
                .line_to(to + handle(to_side) * 0.6F)
                .line_to(to);
        }
    }

    /// Adds the loop round the filled corners from `first` to `last`.
    void add_loop(Contour& contour, unsigned first, unsigned last, const Coat& coat) const {
        const unsigned before = first + 3;
        contour.move_to(crossing(last, coat.inset, coat.drop));
        cross(contour, last, before, crossing(before, coat.inset, coat.drop));
        if (coat.rim > 0) {
            contour.line_to(crossing(before, coat.inset + coat.rim, coat.drop));
            cross(contour, before, last, crossing(last, coat.inset + coat.rim, coat.drop));
        } else {
            for (unsigned at = first; at <= last; ++at) contour.line_to(piece_corners[at % 4]);
        }
        contour.close();
    }

    Contour of(const Coat& coat) const {
        Contour contour;
        if (filled == 15 && coat.rim == 0) contour.add_polygon({{0, 0}, {1, 0}, {1, 1}, {0, 1}});
        for (unsigned first = 0; first < 4; ++first) {
            if (!has_bit(filled, first) || has_bit(filled, first + 3)) continue;
            unsigned last = first;
            while (has_bit(filled, last + 1)) ++last;
            add_loop(contour, first, last, coat);
        }
        return contour;
    }
};

}  // namespace

CornerTiles::CornerTiles(std::initializer_list<Coat> coats, float roughness, Outline style)
    : rough_(roughness > 0) {
    for (unsigned filled = 1; filled < 16; ++filled) {
        for (unsigned outwards = 0; outwards < (rough_ ? 16U : 1U); ++outwards) {
            if ((outwards & ~crossed_sides(filled)) != 0) continue;
            const PieceOutline outline{filled, outwards, roughness, style};
            Drawing drawing;
            for (const Coat& coat : coats) drawing.push_back({outline.of(coat), coat.colour});
            drawings_[filled][outwards] = std::make_shared<const Drawing>(std::move(drawing));
        }
    }
}

Stamp CornerTiles::piece(const BoardView& view, Cell cell, unsigned filled) const {
    const Cell top_left{cell.row - 1, cell.col - 1};
    unsigned outwards = 0;
    if (rough_) {
        // Each side takes its chance from the cell at its top or left end, as its other piece does.
        const unsigned own = scatter(top_left);
        outwards = (own & 1) | (scatter({top_left.row, cell.col}) & 2) |
                   (scatter({cell.row, top_left.col}) & 1) << 2 | (own & 2) << 2;
    }
    const Point middle = view.centre_of(top_left);
    return {drawings_[filled][outwards & crossed_sides(filled)],
            {std::ceil(middle.x), std::ceil(middle.y)},
            view.cell_size()};
}

}  // namespace skerry
