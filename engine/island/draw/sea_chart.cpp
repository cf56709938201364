#include "island/draw/sea_chart.hpp"

#include <algorithm>
#include <cmath>

#include "draw/motion.hpp"
#include "draw/puffin.hpp"
#include "draw/scatter.hpp"
#include "island/draw/island_painter.hpp"

namespace skerry {
namespace {

struct ShoalTiles {
    explicit ShoalTiles(const Palette& palette)
        : tiles({{mix(palette.water, palette.on_water, 0.42F), -0.2F},
                 {mix(palette.water, palette.shallows, 0.6F), 0}}) {}

    CornerTiles tiles;
};

/// Too small for shores: a pixel a cell.
template <class Has>
void draw_specks(Scene& scene, const BoardView& view, Colour colour, Colour water, Has has) {
    auto pixels = std::make_shared<Grid<std::uint32_t>>(view.board());
    for_each_cell(view.board(),
                  [&](Cell cell) { (*pixels)[cell] = (has(cell) ? colour : water).pixel(); });
    scene.add(Image{view.board_rect(), pixels});
}

/// A view with room for a shore all round, and cells no larger than a share of `rect`.
BoardView view_with_shore(GridSize size, Rect rect, float shore) {
    const auto rows = static_cast<float>(size.rows);
    const auto cols = static_cast<float>(size.cols);
    const float cell = std::min({rect.width / (cols + 2 * shore), rect.height / (rows + 2 * shore),
                                 std::min(rect.width, rect.height) / 4.6F});
    const Point half = Point{cols, rows} * (cell / 2);
    return {size, {rect.centre().x - half.x, rect.centre().y - half.y, 2 * half.x, 2 * half.y}};
}

}  // namespace

void draw_islet(Scene& scene, Rect rect, std::span<const Cell> cells, const Palette& palette,
                float grown) {
    if (cells.empty() || grown <= 0) return;
    CellRange extent = CellRange::of(cells.front());
    for (const Cell cell : cells) extent = extent.joined(CellRange::of(cell));
    const auto moved = [&](Cell cell) {
        return Cell{cell.row - extent.first.row, cell.col - extent.first.col};
    };
    const GridSize size{moved(extent.end).row, moved(extent.end).col};
    const island::Board board{.ocean = {Grid<island::Terrain>(size), moved(cells.front())}};
    StepQueue steps;
    for (const Cell cell : cells.subspan(1)) steps.emplace_back(StepKind::Add, moved(cell));
    Replay replay(std::make_shared<Recording>(size, std::move(steps), Verdict{}));
    replay.seek(static_cast<int>(grown * static_cast<float>(replay.recording().size())));

    const BoardView view = view_with_shore(size, rect, 0.45F);
    if (view.cell_size() < 4) {
        return draw_specks(scene, view, palette.land, palette.water, [&](Cell cell) {
            return cell == board.ocean.seed || replay.state_of(cell).has_value();
        });
    }
    // A bank of pale water gives even a thin spit some body.
    const Rect land = view.board_rect();
    const Point reach =
        Point{land.width, land.height} * 0.5F + Point{1, 1} * (1.2F * view.cell_size());
    for (const float share : {1.F, 0.8F}) {
        const float half_width =
            grown * share * std::clamp(reach.x, 0.3F * rect.width, rect.width / 2);
        const float half_height =
            grown * share * std::clamp(reach.y, 0.3F * rect.height, rect.height / 2);
        scene.add(
            Figure{oval(rect.centre(), half_width, half_height), palette.shallows.faded(0.22F)});
    }
    const IslandLook look{.board = board, .replay = &replay};
    const IslandPainter painter{scene, view, palette, look};
    paint_shallows(painter);
    paint_land(painter);
    paint_footpath(painter);
    paint_scenery(painter);
    const Point seed = view.centre_of(moved(cells.front()));
    scene.add(Stamp{painter.art.marks.seed, seed, painter.size});
    scene.add(Stamp{painter.art.marks.lighthouse[replay.at_end() ? 1 : 0], seed,
                    std::max(1.2F * painter.size, std::round(rect.height / 5))});
}

void draw_shoal(Scene& scene, Rect rect, const island::Ocean& ocean, const Palette& palette) {
    const BoardView view = view_with_shore(ocean.size(), rect, 0);
    const auto is_water = [&](Cell cell) { return ocean.is_water(cell); };
    if (view.cell_size() >= 4) {
        scene.add(made_for<ShoalTiles>(palette).tiles.lay(view, view.visible_cells(), is_water));
    } else {
        draw_specks(scene, view, mix(palette.water, palette.on_water, 0.3F), palette.water,
                    is_water);
    }
    if (!ocean.seed) return;
    const float radius = std::max(view.cell_size() / 2.6F, 2.F);
    scene.add(disc(view.centre_of(*ocean.seed), radius + 1, palette.paper));
    scene.add(disc(view.centre_of(*ocean.seed), radius, palette.seed));
}

void draw_open_sea(Scene& scene, Rect sea, Rect in_view, float unit, const Palette& palette) {
    const Rect shown = sea.clipped(in_view);
    const Colour line = mix(palette.water, palette.ripple, 0.5F);
    const float pitch = 5 * unit;
    const auto square_at = [&](float x, float y) {
        return Cell{static_cast<int>((y - sea.y) / pitch), static_cast<int>((x - sea.x) / pitch)};
    };
    const CellRange squares = CellRange::of(square_at(shown.x, shown.y))
                                  .joined(CellRange::of(square_at(shown.right(), shown.bottom())));
    squares.for_each([&](Cell square) {
        const Point corner =
            sea.top_left() +
            Point{static_cast<float>(square.col), static_cast<float>(square.row)} * pitch;
        if (square.col > 0) scene.add(Box{Rect{corner.x, corner.y, 1, pitch}.clipped(shown), line});
        if (square.row > 0) scene.add(Box{Rect{corner.x, corner.y, pitch, 1}.clipped(shown), line});
        const Point wave =
            corner + Point{scatter_share(square, 1), scatter_share(square, 2)} * pitch;
        if (!sea.inset(unit).contains(wave)) return;
        scene.add(Stamp{made_for<IslandArt>(palette).scenery.wave, wave, unit, 0.45F});
    });
}

void draw_course(Scene& scene, const Course& course, float dot, Colour colour) {
    constexpr int samples = 240;
    const auto apart = [](Point a, Point b) { return std::hypot(a.x - b.x, a.y - b.y); };
    Point last = course.from;
    for (int sample = 0; sample <= samples; ++sample) {
        const float along = static_cast<float>(sample) / samples;
        const float left = 1 - along;
        const Point at = course.from * (left * left * left) +
                         (course.from + course.leaving) * (3 * left * left * along) +
                         (course.to - course.arriving) * (3 * left * along * along) +
                         course.to * (along * along * along);
        if (apart(at, last) < 4.5F * dot) continue;
        last = at;
        if (std::min(apart(at, course.from), apart(at, course.to)) < course.clear) continue;
        scene.add(disc(at, dot, colour));
    }
}

void draw_compass_rose(Scene& scene, Point centre, float radius, const Palette& palette) {
    const Colour dark = mix(palette.water, palette.on_water, 0.6F);
    scene.add(ring(centre, 0.72F * radius, std::max(1.F, radius / 18), dark));
    for (const int point : {1, 3, 5, 7, 2, 4, 6, 0}) {
        const float reach = radius * (point % 2 == 0 ? 1 : 0.6F);
        const auto at = [&](float across, float out) {
            return centre +
                   turned({across, -out}, full_turn * static_cast<float>(point) / 8) * reach;
        };
        scene.add(Figure{polygon({centre, at(0, 1), at(-0.17F, 0.17F)}), palette.paper});
        scene.add(Figure{polygon({centre, at(0, 1), at(0.17F, 0.17F)}),
                         point == 0 ? palette.flash : dark});
    }
}

void draw_voyager(Scene& scene, Point waterline, float size, const Palette& palette) {
    const auto at = [&](float x, float y) { return waterline + Point{x, y} * size; };
    scene.add(Figure{oval(waterline, 0.58F * size, 0.1F * size), palette.shallows});
    scene.add(
        Figure{polygon({at(-0.08F, -1), at(-0.08F, -0.3F), at(-0.5F, -0.3F)}), palette.paper});
    scene.add(Line{{at(-0.08F, -1.04F), at(-0.08F, -0.2F)}, palette.cliff, size / 22});
    draw_puffin(scene, at(0.2F, -0.14F), 0.66F * size, palette);
    scene.add(Figure{polygon({at(-0.5F, -0.24F), at(0.55F, -0.24F), at(0.36F, 0), at(-0.38F, 0)}),
                     palette.roofs[0]});
}

}  // namespace skerry
