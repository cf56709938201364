#include "island/draw/island_art.hpp"

namespace skerry {
namespace {

CornerTiles terrace(const Palette& palette, float share, float roughness) {
    const Colour top = mix(palette.land, palette.hilltop, share);
    return CornerTiles({{mix(top, palette.leaves, 0.55F), 0.02F, 0.05F}, {top, 0.02F, -0.02F}},
                       2 * roughness);
}

CornerTiles shoal(const Palette& palette, float inset, float roughness) {
    return CornerTiles({{palette.sand.faded(0.4F), inset}}, 1.8F * roughness);
}

}  // namespace

IslandTiles::IslandTiles(const Palette& palette, float roughness)
    : shallows({{palette.shallows.faded(0.3F), -0.465F},
                {palette.shallows.faded(0.62F), -0.28F, 0.02F},
                {palette.foam, foam_inset, 0.03F}},
               roughness),
      land({{palette.cliff, sand_inset, 0.055F},
            {palette.sand, sand_inset, -0.015F},
            {mix(palette.land, palette.leaves, 0.6F), grass_inset, 0},
            {palette.land, grass_inset, -0.04F}},
           roughness),
      hills{terrace(palette, 0.3F, roughness), terrace(palette, 0.62F, roughness),
            terrace(palette, 0.95F, roughness)},
      sandbars{
          CornerTiles({{palette.shallows.faded(0.4F), 0.1F}, {palette.sand.faded(0.55F), 0.21F}},
                      1.8F * roughness),
          shoal(palette, 0.24F, roughness), shoal(palette, 0.29F, roughness),
          shoal(palette, 0.34F, roughness)},
      // Each depth lies lower on the screen, so that the far wall shows and it reads as a hole.
      trench({{(palette.night ? palette.shallows : palette.pit_texture).faded(0.36F), 0.05F},
              {palette.pit_texture, 0.12F, 0.005F},
              {mix(palette.pit_texture, palette.pit, 0.48F), 0.215F, 0.03F},
              {palette.pit, 0.325F, 0.06F}},
             0.7F * roughness),
      rock({{palette.shallows.faded(0.45F), -0.16F, 0.04F},
            {palette.foam, -0.05F, 0.04F},
            {mix(palette.rock_shade, palette.ink, 0.3F), 0.005F, 0.04F},
            {palette.rock_shade, 0.02F, -0.03F},
            {mix(palette.rock, palette.paper, 0.4F), 0.1F, -0.17F},
            {palette.rock, 0.14F, -0.17F}},
           1.7F * roughness, Outline::Chiselled),
      crag({{mix(palette.rock, palette.rock_shade, 0.7F), 0.06F, 0},
            {mix(palette.rock, palette.paper, 0.45F), 0.1F, -0.19F},
            {mix(palette.rock, palette.paper, 0.2F), 0.135F, -0.19F}},
           3 * roughness, Outline::Chiselled),
      lagoon({{palette.highlight.faded(0.22F), -0.3F},
              {palette.highlight.faded(0.4F), -0.14F},
              {palette.highlight, 0},
              {mix(palette.highlight, palette.paper, 0.65F), 0.08F},
              {mix(light_palette.shallows, palette.paper, 0.45F), 0.2F}},
             roughness),
      trap({{palette.ink, -0.15F, 0, 0.18F}, {palette.highlight, -0.115F, 0, 0.11F}}) {}

}  // namespace skerry
