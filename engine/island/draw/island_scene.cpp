#include "island/draw/island_scene.hpp"

#include <iterator>

#include "draw/callout.hpp"
#include "draw/grid_marks.hpp"
#include "draw/motion.hpp"
#include "island/draw/island_painter.hpp"
#include "island/draw/trap_marks.hpp"

namespace skerry {

Detail detail_of(const BoardView& view) {
    // A huge window can hold more cells than a frame has time to stamp, however large they are.
    constexpr float most_stamped_cells = 12'000;
    const float size = view.cell_size();
    const Rect shown = view.board_rect().clipped(view.viewport());
    const float cells = shown.width * shown.height / (size * size);
    if (size < 7 || cells > most_stamped_cells) return Detail::Plain;
    return size < 16 || cells > most_stamped_cells / 3 ? Detail::Simple : Detail::Full;
}

void draw_island(Scene& scene, const BoardView& view, const Palette& palette,
                 const IslandLook& look) {
    const IslandPainter painter{scene, view, palette, look};
    if (painter.detail == Detail::Plain) {
        paint_plain_board(painter);
    } else {
        paint_water(painter);
        paint_waves(painter);
        paint_sandbars(painter);
        paint_shallows(painter);
        paint_pits_and_rocks(painter);
        paint_lagoon(painter);
        paint_land(painter);
        if (look.grid) draw_grid_lines(scene, view, palette.on_water.faded(0.14F));
        paint_footpath(painter);
        paint_scenery(painter);
        paint_boats(painter);
        paint_candidates(painter);
        paint_backtracks(painter);
        paint_path_numbers(painter);
    }
    if (look.heat != nullptr)
        std::ranges::copy(look.heat->shapes, std::back_inserter(scene.shapes));
    const std::optional<Rect> trap = paint_storm(painter);
    paint_beam(painter);
    if (const std::optional<Cell> finish = look.board.finish()) {
        draw_finish(scene, view.centre_of(*finish), painter.figure_size(), palette);
    }
    paint_lighthouse_and_puffin(painter);
    if (trap) draw_callout(scene, view, *trap, "Trapped in here", palette.highlight, palette.ink);
    if (look.grid) draw_grid_labels(scene, view, palette);
}

void draw_invitation(Scene& scene, const BoardView& view, const Palette& palette,
                     const IslandLook& look) {
    const Rect shown = view.board_rect().clipped(view.viewport());
    const Cell middle = view.board_point_at(shown.centre()).cell();
    // The open water nearest the middle, best with room round it for the rings.
    std::optional<std::pair<int, Cell>> best;
    CellRange::of(middle).grown(4).for_each([&](Cell cell) {
        if (!look.board.ocean.is_water(cell)) return;
        int badness = std::abs(cell.row - middle.row) + std::abs(cell.col - middle.col);
        CellRange::of(cell).grown(1).for_each(
            [&](Cell beside) { badness += look.board.ocean.is_water(beside) ? 0 : 3; });
        if (!best || badness < best->first) best = {badness, cell};
    });
    if (!best) return;

    const Point at = view.centre_of(best->second);
    const float size = std::clamp(view.cell_size(), 24.F, 96.F);
    const auto beat = static_cast<float>(std::fmod(look.wave_seconds / 2.4 + 0.2, 0.5));
    for (const float along : {beat, beat + 0.5F}) {
        scene.add(ring(at, std::round(size * (0.45F + along)), size / 14,
                       palette.paper.faded(stepped(1 - along, 16))));
    }
    const IslandMarks& marks = made_for<IslandArt>(palette).marks;
    scene.add(Stamp{marks.seed, at, size, 0.75F});
    scene.add(Stamp{marks.lighthouse[0], at, size, 0.75F});
    draw_callout(scene, view, Rect::around(at, 0.9F * size), "Plant a seed anywhere", palette.paper,
                 palette.ink);
}

void draw_cross(Scene& scene, const BoardView& view, const Palette& palette, Cell cell) {
    scene.add(
        Stamp{made_for<IslandArt>(palette).marks.cross, view.centre_of(cell), view.cell_size()});
}

}  // namespace skerry
