#include <algorithm>

#include "draw/marks.hpp"
#include "island/draw/island_painter.hpp"

namespace skerry {
namespace {

/// One coat of the land that is still coming up: a mound, with a neck to the land beside it.
void paint_rising(const IslandPainter& painter, const Coat& coat) {
    const IslandMoment& moment = painter.moment;
    for (const auto [cell, growth] : moment.rising) {
        if (!painter.visible.contains(cell)) continue;
        const float radius = (0.5F - coat.inset) * painter.size;
        const Point drop{0, coat.drop * painter.size};
        const Point centre = painter.view.centre_of(cell) + drop;
        for (const Side side : all_sides) {
            const Cell beside = neighbour(cell, side);
            const bool is_rising =
                std::ranges::count(moment.rising, beside, &IslandMoment::Rising::cell) > 0;
            if (!moment.is_land(beside) && !(is_rising && growth > 0.9F)) continue;
            const Point root = painter.view.centre_of(beside) + drop;
            const float along = std::min(growth, 1.F);
            painter.scene.add(
                Line{{root, root + (centre - root) * along}, coat.colour, 2 * radius * along});
        }
        const Point lift{0, (1 - std::max(growth, 1.F)) * 0.5F * painter.size};
        painter.scene.add(
            Figure{oval(centre + lift, radius * growth, radius * growth), coat.colour});
    }
}

Side side_towards(Cell from, Cell to) {
    if (from.row != to.row) return to.row < from.row ? Side::North : Side::South;
    return to.col < from.col ? Side::West : Side::East;
}

/// The start of the call stack, as far as it has ground under it. Under `coast` one call need not
/// lie beside the last, so there is no path.
std::span<const Cell> walked_cells(const IslandPainter& painter) {
    if (painter.look.board.settings.rule != island::Rule::Tip) return {};
    const IslandMoment& moment = painter.moment;
    const auto has_ground = [&](Cell cell) {
        return moment.is_land(cell) ||
               std::ranges::any_of(moment.rising, [&](const IslandMoment::Rising& rising) {
                   return rising.cell == cell && rising.growth > 0.8F;
               });
    };
    return {moment.cells.begin(), std::ranges::find_if_not(moment.cells, has_ground)};
}

}  // namespace

void paint_shallows(const IslandPainter& painter) {
    const IslandMoment& moment = painter.moment;
    if (moment.cells.empty()) return;
    Grid<std::uint8_t> near_land(painter.view.board());
    for (const Cell cell : moment.cells) {
        if (!moment.is_land(cell)) continue;
        near_land[cell] = 1;
        for (const Side side : all_sides) {
            const Cell beside = neighbour(cell, side);
            if (near_land.contains(beside)) near_land[beside] = 1;
        }
    }
    painter.lay(painter.tiles.shelf, moment.extent.grown(1),
                [&](Cell cell) { return near_land.contains(cell) && near_land[cell] != 0; });
    painter.lay(painter.tiles.shallows, moment.extent,
                [&](Cell cell) { return moment.is_land(cell); });
    paint_rising(painter, {painter.palette.foam, foam_inset, 0.03F});
}

void paint_land(const IslandPainter& painter) {
    const IslandMoment& moment = painter.moment;
    const Palette& palette = painter.palette;
    paint_rising(painter, {palette.cliff, sand_inset, 0.055F});
    paint_rising(painter, {palette.sand, sand_inset, -0.015F});
    painter.lay(painter.tiles.land, moment.extent, [&](Cell cell) { return moment.is_land(cell); });
    paint_rising(painter, {palette.land, grass_inset, -0.03F});
    for (int below = 1; const CornerTiles& hill : painter.tiles.hills) {
        painter.lay(hill, moment.extent, [&](Cell cell) { return moment.height(cell) > below; });
        ++below;
    }
}

void paint_footpath(const IslandPainter& painter) {
    const std::span<const Cell> cells = walked_cells(painter);
    if (cells.size() < 2) return;
    Mosaic path;
    for (std::size_t index = 0; index < cells.size(); ++index) {
        const Cell cell = cells[index];
        if (!painter.visible.contains(cell)) continue;
        const Cell before = cells[index > 0 ? index - 1 : 1];
        const Cell after = index + 1 < cells.size() ? cells[index + 1] : before;
        path.pieces.push_back(
            {painter.art.marks.path[static_cast<std::size_t>(side_towards(cell, before))]
                                   [static_cast<std::size_t>(side_towards(cell, after))],
             painter.view.rect_of(cell).top_left(), painter.size});
    }
    if (!path.pieces.empty()) painter.scene.add(std::move(path));
}

void paint_path_numbers(const IslandPainter& painter) {
    if (!painter.look.grid) return;
    const std::vector<Cell>& cells = painter.moment.cells;
    for (std::size_t index = 1; index < cells.size(); ++index) {
        if (!painter.visible.contains(cells[index]) || !painter.moment.is_land(cells[index]))
            continue;
        tag_cell(painter.scene, painter.view, cells[index], std::to_string(index + 1),
                 painter.palette.footpath, painter.palette.ink);
    }
}

}  // namespace skerry
