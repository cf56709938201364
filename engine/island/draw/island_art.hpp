#pragma once

#include <array>
#include <memory>

#include "draw/corner_tiles.hpp"
#include "draw/palette.hpp"

// Every drawing that an island board is stamped from. Their unit is one cell.

namespace skerry {

using Sprite = std::shared_ptr<const Drawing>;

/// Half the width of the footpath, with its verge.
inline constexpr float path_reach = 0.125F;
/// No tree, house or boulder reaches further than this from its origin, across or down.
inline constexpr float scenery_reach = 0.32F;

/// The masses. Without roughness they take a fifth as many drawings.
struct IslandTiles {
    IslandTiles(const Palette& palette, float roughness);

    CornerTiles shallows;
    CornerTiles land;
    std::array<CornerTiles, 3> hills;
    std::array<CornerTiles, 4> sandbars;  // each lies on the last
    CornerTiles trench;
    CornerTiles rock;
    CornerTiles crag;  // a second storey of rock
    CornerTiles lagoon;
    CornerTiles trap;
};

/// Things that lie on one cell, with their origin in its middle.
struct IslandMarks {
    explicit IslandMarks(const Palette& palette);

    Sprite candidate;
    Sprite running;
    Sprite cross;
    Sprite seed;
    std::array<Sprite, 2> lighthouse;    // dark, then lit
    std::array<Sprite, 3> sand_ripples;  // one, two and three of them
    /// By the two sides that it joins; the same side twice is an end. Its origin is the top left.
    std::array<std::array<Sprite, 4>, 4> path;
};

/// Things that mean nothing.
struct IslandScenery {
    explicit IslandScenery(const Palette& palette);

    std::array<Sprite, 3> trees;
    std::array<Sprite, 2> plants;
    std::array<Sprite, 4> houses;
    std::array<Sprite, 5> rock_faces;  // boulders, cracks and a gull
    Sprite cliff_face;
    Sprite lamplight;  // round a house at night
    Sprite boat;
    Sprite wave;
    Sprite glint;
    Sprite dot;
    Sprite cloud;
    Sprite bolt;
    Sprite rain;
};

struct IslandArt {
    explicit IslandArt(const Palette& palette)
        : rough(palette, 0.027F), smooth(palette, 0), marks(palette), scenery(palette) {}

    IslandTiles rough;
    IslandTiles smooth;
    IslandMarks marks;
    IslandScenery scenery;
};

/// The coats of land that rising land must match.
inline constexpr float foam_inset = -0.1F;
inline constexpr float sand_inset = -0.025F;
inline constexpr float grass_inset = 0.135F;

inline Sprite sprite_of(Drawing drawing) {
    return std::make_shared<const Drawing>(std::move(drawing));
}

inline Contour oval(Point centre, float half_width, float half_height) {
    return Contour().add_ellipse(centre, half_width, half_height);
}

inline Contour polygon(std::initializer_list<Point> corners) {
    return Contour().add_polygon(corners);
}

inline Contour block(float left, float top, float right, float bottom) {
    return polygon({{left, top}, {right, top}, {right, bottom}, {left, bottom}});
}

}  // namespace skerry
