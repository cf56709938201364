#include "maze/draw/maze_colours.hpp"

namespace skerry {
namespace {

MazeColours garden_colours(const Palette& palette) {
    // Paths stay pale at night, for they carry the states.
    const Colour light = palette.night ? palette.footpath : palette.paper;
    const auto pale = [&](Colour colour, float amount) { return mix(colour, light, amount); };
    const Colour wall = mix(palette.trail, palette.ink, 0.3F);
    const Colour hedge = mix(palette.leaves, palette.trail, 0.1F);
    const Colour flood = mix(palette.shallows, light_palette.water, 0.6F);
    return {
        .wall = wall,
        .plain_wall = mix(hedge, wall, 0.6F),
        .floor = pale(palette.sand, 0.4F),
        .sea = palette.sea,
        .route = palette.route,
        .start = palette.seed,
        .goal = palette.roofs[1],
        .dead_end = pale(palette.flash, 0.58F),
        .spectrum = {pale(palette.highlight, 0.1F), pale(palette.seed, 0.2F),
                     pale(palette.flash, 0.45F), pale(palette.route, 0.5F), flood,
                     pale(palette.shallows, 0.4F)},
        .uncarved = palette.land,
        .stacked = mix(mix(palette.highlight, palette.seed, 0.42F), palette.cliff,
                       palette.night ? 0.15F : 0),
        .explored = pale(flood, 0.1F),
        .frontier = palette.seed,
        .walked = pale(palette.route, 0.52F),
        .ruled_out = pale(mix(palette.rock, palette.cliff, 0.22F), palette.night ? 0.3F : 0.15F),
        .hedge = hedge,
        .leaf = mix(hedge, palette.land, 0.33F),
        .blossom = pale(palette.flash, 0.8F),
        .mown = mix(palette.land, palette.hilltop, 0.18F),
        .shade = wall.faded(0.22F),
        .rim = palette.paper};
}

}  // namespace

MazeColours maze_colours(const Palette& palette, Medium medium) {
    MazeColours colours = garden_colours(palette);
    if (medium == Medium::Screen) return colours;
    // Files keep inks of their own, as a picture is read back by what is dark in it.
    colours.wall = colours.plain_wall = rgb(0x14264B);
    colours.goal = rgb(0x6CC283);
    colours.floor = colours.sea = palette.paper;
    if (medium == Medium::MazeFile) {
        colours.sea = rgb(0x3C5588);
        colours.route = mix(palette.route, palette.paper, 0.5F);
    }
    return colours;
}

}  // namespace skerry
