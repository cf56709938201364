#include "island/draw/island_art.hpp"

namespace skerry {
namespace {

/// Between a square and a circle, like a lone cell of land.
Contour pebble(float radius, float drop = 0) {
    const float handle = 0.8F * radius;
    const auto at = [drop](float x, float y) { return Point{x, y + drop}; };
    return Contour()
        .move_to(at(radius, 0))
        .curve_to(at(radius, handle), at(handle, radius), at(0, radius))
        .curve_to(at(-handle, radius), at(-radius, handle), at(-radius, 0))
        .curve_to(at(-radius, -handle), at(-handle, -radius), at(0, -radius))
        .curve_to(at(handle, -radius), at(radius, -handle), at(radius, 0))
        .close();
}

Contour two_strokes(Point one, Point other) {
    return Contour().move_to(one * -1).line_to(one).move_to(other * -1).line_to(other);
}

/// A slice of the tower between two heights, and from `left` of the way across it.
Contour tower_slice(float top, float bottom, float left = -1) {
    const auto half = [](float y) { return 0.175F + 0.095F * y; };
    return polygon({{left * half(top), top},
                    {half(top), top},
                    {half(bottom), bottom},
                    {left * half(bottom), bottom}});
}

Sprite lighthouse_sprite(const Palette& palette, bool lit) {
    const Colour stripe = mix(palette.seed, palette.flash, 0.65F);
    const Colour iron = mix(palette.ink, palette.pit_texture, 0.35F);
    const Contour tower = tower_slice(-0.48F, 0.2F);
    return sprite_of({
        {oval({0.04F, 0.21F}, 0.26F, 0.075F), palette.ink.faded(0.25F)},
        {tower, iron, 0.04F},
        {tower, palette.paper},
        {tower_slice(-0.36F, -0.22F), stripe},
        {tower_slice(-0.08F, 0.06F), stripe},
        {tower_slice(-0.48F, 0.2F, 0.4F), palette.ink.faded(0.14F)},
        {block(-0.045F, 0.09F, 0.045F, 0.2F), iron},
        {block(-0.115F, -0.69F, 0.115F, -0.5F), iron},
        {block(-0.085F, -0.67F, 0.085F, -0.52F),
         lit ? mix(palette.highlight, palette.paper, 0.3F) : mix(iron, palette.shallows, 0.55F)},
        {Contour().move_to({-0.16F, -0.49F}).line_to({0.16F, -0.49F}), iron, 0.06F},
        {polygon({{-0.17F, -0.67F}, {0, -0.84F}, {0.17F, -0.67F}}), stripe},
        {oval({0, -0.85F}, 0.03F, 0.03F), iron},
    });
}

Sprite ripple_marks(const Palette& palette, std::initializer_list<Point> middles) {
    Contour marks;
    for (const Point middle : middles) {
        marks.move_to(middle - Point{0.11F, 0})
            .curve_to(middle - Point{0.02F, 0.09F}, middle + Point{0.02F, 0.09F},
                      middle + Point{0.11F, 0});
    }
    return sprite_of({{marks, palette.cliff.faded(0.75F), 0.035F}});
}

/// A band from the middle of one side of a cell to the middle of another, `half` wide either way.
Contour path_band(Side from, Side to, float half) {
    const auto way = [](Side side) {
        const Cell step = neighbour({}, side);
        return Point{static_cast<float>(step.col), static_cast<float>(step.row)};
    };
    const bool straight = from == to || from == opposite(to);
    const Point a = way(from);
    const Point b = straight ? Point{a.y, a.x} : way(to);
    const auto at = [&](float along_a, float along_b) {
        return Point{0.5F, 0.5F} + a * along_a + b * along_b;
    };
    if (straight) {
        const float end = from == to ? 0 : -0.5F;
        return polygon({at(0.5F, half), at(end, half), at(end, -half), at(0.5F, -half)});
    }
    constexpr float bend = 0.34F;
    return Contour()
        .move_to(at(0.5F, half))
        .line_to(at(bend, half))
        .bend_to(at(half, half), at(half, bend))
        .line_to(at(half, 0.5F))
        .line_to(at(-half, 0.5F))
        .line_to(at(-half, bend))
        .bend_to(at(-half, -half), at(bend, -half))
        .line_to(at(0.5F, -half))
        .close();
}

}  // namespace

IslandMarks::IslandMarks(const Palette& palette)
    : candidate(sprite_of({{pebble(0.37F), mix(palette.candidate, palette.trail, 0.45F)},
                           {pebble(0.335F), palette.candidate},
                           {two_strokes({0.11F, 0}, {0, 0.11F}), palette.trail, 0.06F}})),
      running(sprite_of({{oval({0, 0.02F}, 0.47F, 0.47F), palette.trail},
                         {oval({}, 0.435F, 0.435F), palette.trying}})),
      cross(sprite_of({{pebble(0.46F), palette.paper},
                       {pebble(0.42F), palette.flash},
                       {two_strokes({0.15F, 0.15F}, {0.15F, -0.15F}), palette.paper, 0.11F}})),
      seed(sprite_of({{oval({0, 0.025F}, 0.45F, 0.45F), palette.trail.faded(0.5F)},
                      {oval({}, 0.44F, 0.44F), palette.paper},
                      {oval({}, 0.39F, 0.39F), palette.seed}})),
      lighthouse{lighthouse_sprite(palette, false), lighthouse_sprite(palette, true)},
      sand_ripples{ripple_marks(palette, {{0, 0}}),
                   ripple_marks(palette, {{-0.04F, -0.06F}, {0.04F, 0.07F}}),
                   ripple_marks(palette, {{0.03F, -0.12F}, {-0.05F, 0}, {0.03F, 0.12F}})} {
    const Colour verge = mix(palette.land, palette.trail, 0.45F);
    for (const Side from : all_sides) {
        for (const Side to : all_sides) {
            path[static_cast<std::size_t>(from)][static_cast<std::size_t>(to)] =
                sprite_of({{path_band(from, to, path_reach), verge},
                           {path_band(from, to, 0.085F), palette.footpath}});
        }
    }
}

}  // namespace skerry
