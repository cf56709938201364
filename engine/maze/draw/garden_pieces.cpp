#include "maze/draw/garden_pieces.hpp"

#include <algorithm>
#include <cmath>

#include "draw/motion.hpp"

namespace skerry {
namespace {

constexpr float smallest_leafy_cell = 20;

struct Foliage {
    Contour light;
    Contour blossom;
    Contour pollen;
};

/// Dabs along the top of each arm, and over each filled quarter.
Foliage foliage_of(Junction junction, Band top, float cell, unsigned pattern) {
    Foliage foliage;
    unsigned chance = pattern * 7919 + junction.arms.bits * 613 + junction.filled * 97;
    const auto roll = [&] {
        chance = chance * 1664525 + 1013904223;
        return static_cast<float>(chance >> 24) / 127.5F - 1;
    };
    const auto tuft = [&](Point place) {
        const Point at = top.centre + (place + Point{roll(), roll()} * 0.03F) * cell;
        for (const Point leaf :
             {Point{-0.05F, 0.025F}, Point{0.01F, -0.035F}, Point{0.055F, 0.03F}}) {
            const float radius = cell * (0.04F + 0.02F * roll());
            foliage.light.add_ellipse(at + leaf * cell, radius * 1.2F, radius);
        }
        if (pattern != 0 || roll() < 0.3F) return;
        for (int petal = 0; petal < 5; ++petal) {
            const Point out = turned({0, -cell / 28}, full_turn * static_cast<float>(petal) / 5);
            foliage.blossom.add_ellipse(at + out, cell / 40, cell / 40);
        }
        foliage.pollen.add_ellipse(at, cell / 44, cell / 44);
    };
    if (top.half_width > 0) {
        const bool bend =
            junction.arms.count() == 2 && junction.arms.first() != opposite(junction.arms.last());
        Point middle;
        for (const Side side : junction.arms) {
            const Cell step = neighbour({0, 0}, side);
            const Point way{static_cast<float>(step.col), static_cast<float>(step.row)};
            tuft(way * 0.33F);
            if (bend) middle = middle + way * 0.04F;
        }
        tuft(middle);
    }
    constexpr std::array<Point, 4> quarters{{{1, -1}, {1, 1}, {-1, 1}, {-1, -1}}};
    for (unsigned turn = 0; turn < 4; ++turn) {
        if ((junction.filled >> turn & 1) == 0) continue;
        tuft(quarters[turn] * 0.3F + Point{roll(), roll()} * 0.05F);
    }
    return foliage;
}

}  // namespace

GardenPieces& GardenPieces::in_style(const Style& style) {
    thread_local std::unique_ptr<GardenPieces> kept;
    if (!kept || kept->style_ != style) {
        kept = std::make_unique<GardenPieces>();
        kept->style_ = style;
    }
    return *kept;
}

const GardenPieces::Piece& GardenPieces::hedge(Junction junction, unsigned leaves) {
    if (style_.cell < smallest_leafy_cell) leaves = 0;
    // A zoom rasterises every piece again, so large ones come only with and without blossom.
    constexpr float largest_varied_cell = 56;
    if (style_.cell > largest_varied_cell) leaves = std::min(leaves, 1U);
    Piece& piece = hedges_[leaves][junction.filled << 4 | junction.arms.bits];
    if (!piece) piece = std::make_shared<const Drawing>(draw_hedge(junction, leaves));
    return piece;
}

const GardenPieces::Piece& GardenPieces::ribbon(Ribbon kind, maze::Sides sides) {
    Piece& piece = ribbons_[static_cast<std::size_t>(kind)][sides.bits];
    if (!piece) piece = std::make_shared<const Drawing>(draw_ribbon(kind, sides));
    return piece;
}

Drawing GardenPieces::draw_hedge(Junction junction, unsigned leaves) const {
    const auto& [colours, cell, thickness] = style_;
    const float before = std::floor(cell / 2);
    const Rect square{-before, -before, cell, cell};
    const float half = thickness / 2;
    const float middle = half - std::floor(half);
    const float rounding = cell * (thickness > 0 ? 0.22F : 0.3F);
    // The sun is up and to the left. The top is drawn over the whole hedge, and leaves its side.
    const float side = std::max(1.F, std::round(cell * 0.07F));
    const float cast = std::max(1.F, std::round(cell * 0.08F));
    const bool leafy = cell >= smallest_leafy_cell;
    const float bump = leafy ? cell / (leaves % 2 == 0 ? 4.F : 5.F) : 0;
    const Band whole{{middle, middle}, leafy ? half - cell * 0.02F : half, rounding, bump};
    Band top = whole;
    top.centre.y -= side;
    Band shadow = whole;
    shadow.centre = whole.centre + Point{std::round(cast / 2), cast};

    Drawing drawing{{junction_outline(junction, shadow, square), colours.shade},
                    {junction_outline(junction, whole, square), colours.wall},
                    {junction_outline(junction, top, square), colours.hedge}};
    if (!leafy) return drawing;
    Foliage foliage = foliage_of(junction, top, cell, leaves);
    drawing.push_back({std::move(foliage.light), colours.leaf});
    drawing.push_back({std::move(foliage.blossom), colours.blossom});
    drawing.push_back({std::move(foliage.pollen), colours.stacked});
    return drawing;
}

Drawing GardenPieces::draw_ribbon(Ribbon kind, maze::Sides sides) const {
    const MazeColours& colours = style_.colours;
    const float cell = style_.cell;
    const float room = cell - style_.hedge;
    const float middle = std::ceil(style_.hedge / 2) + room / 2;
    // Equal whole margins on both sides keep it crisp.
    const float share = kind == Ribbon::Route ? 0.19F : 0.09F;
    const float half =
        room / 2 -
        std::floor(room / 2 - std::max(kind == Ribbon::Route ? 1.5F : 0.5F, cell * share / 2));
    const float rim = std::round(cell / 24);
    const auto band = [&](float drop, float half_width, Colour colour) {
        const float rounding = std::max(0.F, cell * 0.3F - half_width);
        return Figure{junction_outline({sides}, {{middle, middle + drop}, half_width, rounding},
                                       {0, 0, cell, cell}),
                      colour};
    };
    if (kind == Ribbon::Footpath) {
        return {band(rim, half, colours.shade), band(0, half, colours.rim)};
    }
    return {band(rim, half + rim, colours.shade), band(0, half + rim, colours.rim),
            band(0, half, colours.route)};
}

}  // namespace skerry
