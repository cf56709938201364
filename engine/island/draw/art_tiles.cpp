#include "island/draw/island_art.hpp"

namespace skerry {
namespace {

CornerTiles terrace(const Palette& palette, float share, float roughness) {
    const Colour top = mix(palette.land, palette.hilltop, share);
    return CornerTiles({{mix(top, palette.leaves, 0.55F), 0.02F, 0.05F}, {top, 0.02F, -0.02F}},
                       2 * roughness);
}

}  // namespace

IslandTiles::IslandTiles(const Palette& palette, float roughness)
    : shelf({{palette.shallows.faded(0.24F), 0.06F}}, 2.F * roughness),
      shallows({{palette.shallows.faded(0.7F), -0.28F, 0.02F}, {palette.foam, foam_inset, 0.03F}},
               roughness),
      land({{palette.cliff, sand_inset, 0.055F},
            {palette.sand, sand_inset, -0.015F},
            {mix(palette.land, palette.leaves, 0.6F), grass_inset, 0},
            {palette.land, grass_inset, -0.04F}},
           roughness),
      hills{terrace(palette, 0.3F, roughness), terrace(palette, 0.62F, roughness),
            terrace(palette, 0.95F, roughness)},
      // Each depth lies lower on the screen, so that the far wall shows and it reads as a hole.
      trench({{mix(palette.water, palette.pit_texture, 0.36F), 0.05F},
              {palette.pit_texture, 0.12F, 0.005F},
              {mix(palette.pit_texture, palette.pit, 0.5F), 0.205F, 0.03F},
              {palette.pit, 0.3F, 0.06F}},
             0.7F * roughness),
      rock({{palette.shallows.faded(0.45F), -0.12F, 0.03F},
            {palette.foam, -0.03F, 0.02F},
            {mix(palette.rock, palette.ink, 0.5F), 0.025F, 0.02F},
            {mix(palette.rock, palette.ink, 0.3F), 0.045F, -0.06F},
            {mix(palette.rock, palette.paper, 0.3F), 0.09F, -0.12F},
            {palette.rock, 0.13F, -0.125F}},
           1.4F * roughness),
      crag({{mix(palette.rock, palette.ink, 0.24F), 0.1F, 0.02F},
            {mix(palette.rock, palette.paper, 0.17F), 0.12F, -0.12F}},
           3 * roughness),
      lagoon({{palette.highlight.faded(0.4F), -0.06F},
              {palette.highlight, 0.05F},
              {mix(palette.highlight, palette.paper, 0.5F), 0.2F}},
             roughness),
      trap({{palette.ink, -0.15F, 0, 0.18F}, {palette.highlight, -0.115F, 0, 0.11F}}) {}

}  // namespace skerry
