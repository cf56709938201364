#pragma once

#include "maze/draw/maze_scene.hpp"

namespace skerry {

/// The parts of a maze, mixed from a palette.
struct MazeColours {
    Colour wall;
    Colour floor;
    Colour sea;  // outside a mask
    Colour route;
    Colour start;
    Colour goal;
    Colour dead_end;
    Colour uncarved;
    Colour stacked;
    Colour explored;
    Colour frontier;
    Colour walked;
    Colour ruled_out;
    std::array<Colour, 6> spectrum;  // from near to far; also the tints of sets
};

constexpr MazeColours maze_colours(const Palette& palette, Medium medium) {
    const auto pale = [&](Colour colour, float amount) {
        return mix(colour, palette.paper, amount);
    };
    MazeColours colours{.wall = palette.pit,
                        .floor = pale(palette.highlight, 0.86F),
                        .sea = palette.water,
                        .route = palette.route,
                        .start = palette.seed,
                        .goal = palette.land,
                        .dead_end = pale(palette.flash, 0.6F),
                        .uncarved = mix(palette.pit, palette.pit_texture, 0.7F),
                        .stacked = pale(palette.land, 0.35F),
                        .explored = palette.water,
                        .frontier = pale(palette.seed, 0.2F),
                        .walked = pale(palette.route, 0.55F),
                        .ruled_out = pale(palette.pit_texture, 0.6F),
                        .spectrum = {palette.highlight, pale(palette.seed, 0.2F),
                                     pale(palette.flash, 0.4F), pale(palette.route, 0.45F),
                                     mix(palette.water, palette.pit_texture, 0.2F), palette.land}};
    if (medium != Medium::Screen) colours.floor = palette.paper;
    if (medium == Medium::Paper) colours.sea = palette.paper;
    if (medium == Medium::MazeFile) {
        colours.sea = palette.pit_texture;
        colours.route = pale(palette.route, 0.5F);
    }
    return colours;
}

}  // namespace skerry
