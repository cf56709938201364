#include "draw/corner_tiles.hpp"
#include "draw/palette_cache.hpp"
#include "modes/challenge/draw.hpp"

namespace skerry::game::challenge_mode {
namespace {

struct ThumbnailWater {
    explicit ThumbnailWater(const Palette& palette)
        : tiles({{palette.foam, -0.14F}, {mix(palette.water, palette.shallows, 0.25F), 0.04F}}) {}

    CornerTiles tiles;
};

}  // namespace

/// A level is known by the shape of its water, so the rock is dark and bare.
void draw_thumbnail(Scene& scene, Rect rect, const island::Ocean& ocean, const Palette& palette) {
    const BoardView view(ocean.size(), rect);
    const Colour stone = palette.night ? palette.rock : palette.rock_shade;
    if (view.cell_size() >= 4) {
        scene.add(Box{rect, stone, std::min(rect.width, rect.height) / 12});
        scene.add(made_for<ThumbnailWater>(palette).tiles.lay(
            view, view.visible_cells(), [&](Cell cell) { return ocean.is_water(cell); }));
    } else {
        auto pixels = std::make_shared<Grid<std::uint32_t>>(ocean.size());
        std::ranges::transform(ocean.terrain.values(), pixels->values().begin(), [&](auto terrain) {
            return (terrain == island::Terrain::Water ? palette.water : stone).pixel();
        });
        scene.add(Image{view.board_rect(), pixels});
    }
    if (!ocean.seed) return;
    const float radius = std::max(view.cell_size() / 2, 2.5F);
    scene.add(disc(view.centre_of(*ocean.seed), radius + 1, palette.paper));
    scene.add(disc(view.centre_of(*ocean.seed), radius, palette.seed));
}

}  // namespace skerry::game::challenge_mode
