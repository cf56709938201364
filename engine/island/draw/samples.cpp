#include "island/draw/samples.hpp"

#include "draw/palette_cache.hpp"
#include "draw/puffin.hpp"
#include "island/draw/island_art.hpp"

namespace skerry {

void draw_sample(Scene& scene, Rect rect, const Palette& palette, Sample sample) {
    const auto& art = made_for<IslandArt>(palette);
    const float side = std::min(rect.width, rect.height);
    const BoardView view({1, 1}, Rect::around(rect.centre(), 0.41F * side));
    const Point centre = view.centre_of({});
    const float size = view.cell_size();
    const auto mass = [&](const CornerTiles& tiles) {
        scene.add(tiles.lay(view, CellRange::of({}), [](Cell cell) { return cell == Cell{}; }));
    };
    const auto at = [&](float x, float y) { return centre + Point{x, y} * size; };
    const auto mark = [&](const Sprite& sprite) { scene.add(Stamp{sprite, centre, size}); };

    scene.add(Box{rect, palette.water, side / 4});
    switch (sample) {
        case Sample::Water: return mark(art.scenery.wave);
        case Sample::Pit: return mass(art.smooth.trench);
        case Sample::Seed:
            mark(art.marks.seed);
            return scene.add(Stamp{art.marks.lighthouse[0], at(0, 0.12F), 0.8F * size});
        case Sample::Land:
            mass(art.smooth.land);
            return scene.add(
                Figure{Contour()
                           .move_to(at(-0.22F, 0.13F))
                           .curve_to(at(0.2F, 0.25F), at(-0.2F, -0.3F), at(0.22F, -0.18F)),
                       palette.footpath, 0.14F * size});
        case Sample::RunningCall:
            mark(art.marks.running);
            return draw_puffin(scene, at(0, 0.34F), 0.85F * size, palette);
        case Sample::Candidate: return mark(art.marks.candidate);
        case Sample::Backtrack: return mark(art.marks.cross);
        case Sample::Sandbar:
            mass(art.smooth.sandbars[0]);
            mass(art.smooth.sandbars[1]);
            return mark(art.marks.sand_ripples[1]);
        case Sample::Rock: return mass(art.smooth.rock);
    }
}

}  // namespace skerry
