#include "island/draw/island_art.hpp"

// The light comes from the top left.

namespace skerry {
namespace {

Figure ground_shadow(const Palette& palette, float half_width) {
    return {oval({0.03F, 0.25F}, half_width, 0.065F), palette.ink.faded(0.18F)};
}

Figure trunk(const Palette& palette) {
    return {block(-0.035F, 0.05F, 0.035F, 0.26F), mix(palette.cliff, palette.ink, 0.45F)};
}

Sprite pine(const Palette& palette) {
    const Colour lit = palette.leaves;
    const Colour shaded = mix(lit, palette.ink, 0.25F);
    return sprite_of(
        {ground_shadow(palette, 0.2F),
         trunk(palette),
         {polygon({{0, -0.16F}, {0.22F, 0.18F}, {-0.22F, 0.18F}}), shaded},
         {polygon({{0, -0.16F}, {0.03F, 0.18F}, {-0.22F, 0.18F}}), lit},
         {polygon({{0, -0.32F}, {0.165F, 0}, {-0.165F, 0}}), shaded},
         {polygon({{0, -0.32F}, {0.02F, 0}, {-0.165F, 0}}), mix(lit, palette.hilltop, 0.15F)}});
}

Sprite leafy_tree(const Palette& palette, Colour leaves) {
    Contour crown = oval({0, -0.14F}, 0.16F, 0.16F);
    crown.add_ellipse({-0.1F, 0}, 0.14F, 0.13F).add_ellipse({0.1F, 0}, 0.14F, 0.13F);
    Contour lit = oval({-0.025F, -0.16F}, 0.13F, 0.13F);
    lit.add_ellipse({-0.115F, -0.025F}, 0.115F, 0.1F);
    return sprite_of({ground_shadow(palette, 0.2F),
                      trunk(palette),
                      {crown, mix(leaves, palette.ink, 0.2F)},
                      {lit, leaves},
                      {oval({-0.06F, -0.2F}, 0.05F, 0.04F), mix(leaves, palette.hilltop, 0.5F)}});
}

Sprite bush(const Palette& palette) {
    Contour leaves = oval({-0.08F, 0.02F}, 0.16F, 0.15F);
    leaves.add_ellipse({0.11F, 0.07F}, 0.13F, 0.11F);
    return sprite_of(
        {{leaves, palette.leaves},
         {oval({-0.11F, -0.03F}, 0.07F, 0.055F), mix(palette.leaves, palette.hilltop, 0.4F)}});
}

Sprite flowers(const Palette& palette) {
    Contour petals;
    Contour hearts;
    for (const Point at : {Point{-0.14F, 0.04F}, Point{0.04F, -0.1F}, Point{0.13F, 0.1F}}) {
        petals.add_ellipse(at, 0.06F, 0.06F);
        hearts.add_ellipse(at, 0.024F, 0.024F);
    }
    return sprite_of({{petals, palette.wall}, {hearts, palette.seed}});
}

Drawing house_walls(const Palette& palette) {
    Drawing house{ground_shadow(palette, 0.29F)};

    house.push_back(
        {block(-0.25F, -0.04F, 0.25F, 0.26F), mix(palette.wall, palette.ink, 0.45F), 0.03F});
    house.push_back({block(-0.25F, -0.04F, 0.25F, 0.26F), palette.wall});
    return house;
}

/// Seen from its long side.
Sprite cottage(const Palette& palette, Colour roof) {
    Drawing house = house_walls(palette);
    house.insert(
        house.end(),
        {{block(0.08F, -0.31F, 0.17F, -0.15F), mix(roof, palette.ink, 0.4F)},
         {polygon({{-0.21F, -0.23F}, {0.21F, -0.23F}, {0.31F, 0.02F}, {-0.31F, 0.02F}}), roof},
         {block(-0.31F, 0, 0.31F, 0.04F), mix(roof, palette.ink, 0.3F)},
         {block(-0.16F, 0.09F, -0.05F, 0.26F), mix(roof, palette.ink, 0.4F)},
         {block(0.02F, 0.07F, 0.2F, 0.21F), palette.window}});
    return sprite_of(house);
}

/// Seen from its gable.
Sprite gabled_house(const Palette& palette, Colour roof) {
    Drawing house = house_walls(palette);
    Contour windows = block(-0.21F, 0.05F, -0.08F, 0.2F);
    windows.add_polygon({{0.08F, 0.05F}, {0.21F, 0.05F}, {0.21F, 0.2F}, {0.08F, 0.2F}});
    house.insert(house.end(), {{polygon({{0, -0.25F}, {0.25F, 0}, {-0.25F, 0}}), palette.wall},
                               {polygon({{0, -0.32F},
                                         {0.32F, -0.1F},
                                         {0.32F, 0.04F},
                                         {0, -0.15F},
                                         {-0.32F, 0.04F},
                                         {-0.32F, -0.1F}}),
                                roof},
                               {block(-0.05F, 0.07F, 0.05F, 0.26F), mix(roof, palette.ink, 0.3F)},
                               {windows, palette.window}});
    return sprite_of(house);
}

Sprite boulder(const Palette& palette, float peak) {
    const Point top{-0.05F, peak};
    return sprite_of(
        {{polygon({{-0.28F, 0.18F}, {-0.2F, -0.04F}, top, {0.17F, peak + 0.1F}, {0.29F, 0.18F}}),
          palette.rock_shade},
         {polygon({{-0.28F, 0.18F}, {-0.2F, -0.04F}, top, {0.05F, 0.02F}, {-0.02F, 0.18F}}),
          mix(palette.rock, palette.paper, 0.5F)}});
}

Sprite crack(const Palette& palette, float way) {
    Contour lines;
    lines.move_to({-0.26F * way, -0.06F})
        .line_to({-0.06F * way, 0.02F})
        .line_to({0.06F * way, -0.06F})
        .line_to({0.26F * way, 0});
    lines.move_to({-0.06F * way, 0.02F}).line_to({-0.02F * way, 0.16F});
    return sprite_of({{lines, palette.rock_shade.faded(0.55F), 0.035F}});
}

Sprite gull(const Palette& palette) {
    Contour body = oval({0, 0.06F}, 0.15F, 0.1F);
    body.add_ellipse({0.11F, -0.07F}, 0.075F, 0.08F);
    return sprite_of({{oval({0, 0.16F}, 0.18F, 0.05F), palette.rock_shade.faded(0.6F)},
                      {polygon({{0.16F, -0.1F}, {0.28F, -0.05F}, {0.16F, -0.03F}}), palette.seed},
                      {body, palette.paper},
                      {polygon({{-0.26F, -0.02F}, {0.06F, 0}, {0.02F, 0.1F}, {-0.1F, 0.1F}}),
                       palette.rock_shade},
                      {oval({0.125F, -0.085F}, 0.016F, 0.016F), palette.ink}});
}

/// Clefts in the south face, between the middle of a cell and the next to the east.
Sprite clefts(const Palette& palette) {
    Contour lines;
    for (const float x : {0.12F, 0.43F, 0.8F})
        lines.move_to({x, 0.31F}).line_to({x + 0.03F, 0.44F});
    return sprite_of({{lines, mix(palette.rock_shade, palette.ink, 0.3F), 0.04F}});
}

Sprite sailing_boat(const Palette& palette) {
    return sprite_of(
        {{oval({0, 0.25F}, 0.32F, 0.06F), palette.shallows.faded(0.8F)},
         {polygon({{-0.27F, 0.11F}, {0.29F, 0.11F}, {0.18F, 0.25F}, {-0.2F, 0.25F}}),
          palette.roofs[0]},
         {polygon({{0.01F, -0.32F}, {0.01F, 0.07F}, {-0.23F, 0.07F}}), palette.wall},
         {polygon({{0.05F, -0.24F}, {0.24F, 0.07F}, {0.05F, 0.07F}}), palette.highlight}});
}

Sprite small_wave(const Palette& palette) {
    Contour crests;
    crests.move_to({-0.27F, 0});
    for (const float x : {-0.27F, -0.09F, 0.09F}) {
        crests.curve_to({x + 0.04F, 0.075F}, {x + 0.14F, 0.075F}, {x + 0.18F, 0});
    }
    return sprite_of({{crests, palette.paper, 0.04F}});
}

/// One unit wide.
Sprite storm_cloud(const Palette& palette) {
    const auto puffs = [](float drop) {
        Contour contour = oval({0, 0.07F + drop}, 0.46F, 0.1F);
        contour.add_ellipse({-0.34F, 0.04F + drop}, 0.16F, 0.12F)
            .add_ellipse({-0.12F, -0.07F + drop}, 0.2F, 0.19F)
            .add_ellipse({0.16F, -0.02F + drop}, 0.16F, 0.15F)
            .add_ellipse({0.36F, 0.05F + drop}, 0.14F, 0.11F);
        return contour;
    };
    return sprite_of({{puffs(-0.025F), mix(palette.storm, palette.paper, 0.8F)},
                      {puffs(0.035F), mix(palette.storm, palette.paper, 0.22F)},
                      {puffs(0), mix(palette.storm, palette.paper, 0.5F)}});
}

}  // namespace

IslandScenery::IslandScenery(const Palette& palette)
    : trees{pine(palette), leafy_tree(palette, palette.leaves),
            leafy_tree(palette, mix(palette.leaves, palette.hilltop, 0.22F))},
      plants{bush(palette), flowers(palette)},
      houses{cottage(palette, palette.roofs[0]), gabled_house(palette, palette.roofs[1]),
             gabled_house(palette, palette.roofs[0]), cottage(palette, palette.roofs[2])},
      rock_faces{boulder(palette, -0.16F), boulder(palette, -0.3F), crack(palette, 1),
                 crack(palette, -1), gull(palette)},
      cliff_face(clefts(palette)),
      lamplight(sprite_of({{oval({0, 0.12F}, 0.62F, 0.5F), palette.window.faded(0.16F)},
                           {oval({0, 0.12F}, 0.44F, 0.34F), palette.window.faded(0.36F)}})),
      boat(sailing_boat(palette)),
      wave(small_wave(palette)),
      glint(sprite_of({{Contour()
                            .move_to({-0.3F, -0.1F})
                            .line_to({0.16F, -0.1F})
                            .move_to({-0.04F, 0.1F})
                            .line_to({0.3F, 0.1F}),
                        mix(palette.highlight, palette.paper, 0.65F), 0.06F}})),
      dot(sprite_of({{oval({}, 0.035F, 0.035F), palette.shallows.faded(0.5F)}})),
      cloud(storm_cloud(palette)),
      bolt(sprite_of({{polygon({{0.02F, 0.12F},
                                {0.13F, 0.12F},
                                {0.05F, 0.29F},
                                {0.13F, 0.29F},
                                {-0.08F, 0.58F},
                                {-0.02F, 0.36F},
                                {-0.09F, 0.36F}}),
                       palette.highlight}})),
      rain(sprite_of({{Contour()
                           .move_to({0.09F, -0.3F})
                           .line_to({-0.09F, 0.3F})
                           .move_to({0.36F, -0.1F})
                           .line_to({0.24F, 0.3F}),
                       palette.paper.faded(0.7F), 0.05F}})) {}

}  // namespace skerry
