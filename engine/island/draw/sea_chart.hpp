#pragma once

#include <span>

#include "draw/palette.hpp"
#include "draw/scene.hpp"
#include "island/ocean.hpp"

// What a sea chart is drawn with. All of it lies on the palette's water.

namespace skerry {

/// The finished island that has these cells, seed first, alone and as large as fits in `rect`.
/// Below 1, `grown` shows it on its way up.
void draw_islet(Scene& scene, Rect rect, std::span<const Cell> cells, const Palette& palette,
                float grown = 1);

/// The shape of an ocean's water, as a shoal that nobody has landed on yet.
void draw_shoal(Scene& scene, Rect rect, const island::Ocean& ocean, const Palette& palette);

/// Meridians, parallels and waves on the part of `sea` that is `in_view`.
void draw_open_sea(Scene& scene, Rect sea, Rect in_view, float unit, const Palette& palette);

/// A dotted course that leaves `from` along `leaving` and reaches `to` along `arriving`. Both are
/// as long as the bend is wide. No dot falls within `clear` of either end.
struct Course {
    Point from;
    Point leaving;
    Point arriving;
    Point to;
    float clear = 0;
};
void draw_course(Scene& scene, const Course& course, float dot, Colour colour);

void draw_compass_rose(Scene& scene, Point centre, float radius, const Palette& palette);

/// The puffin under sail.
void draw_voyager(Scene& scene, Point waterline, float size, const Palette& palette);

}  // namespace skerry
