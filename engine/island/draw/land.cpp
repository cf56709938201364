#include <algorithm>

#include "draw/marks.hpp"
#include "draw/motion.hpp"
#include "island/draw/island_painter.hpp"

namespace skerry {
namespace {

/// One coat of the mounds that are still coming up.
void paint_rising(const IslandPainter& painter, const Coat& coat) {
    for (const auto [cell, along] : painter.moment.rising) {
        if (!painter.visible.contains(cell)) continue;
        const float growth = sprung(along);
        const float radius = (0.5F - coat.inset) * growth * painter.size;
        // The top of a mound overshoots upwards too, and its cliff stays in the water.
        const float lift = coat.drop < 0 ? 0.6F * std::max(growth - 1, 0.F) : 0;
        const Point centre =
            painter.view.centre_of(cell) + Point{0, (coat.drop - lift) * painter.size};
        painter.scene.add(disc(centre, radius, coat.colour));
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
    const auto has_ground = [&](Cell cell) { return moment.is_land(cell); };
    return {moment.cells.begin(), std::ranges::find_if_not(moment.cells, has_ground)};
}

}  // namespace

void paint_shallows(const IslandPainter& painter) {
    const IslandMoment& moment = painter.moment;

    painter.lay(painter.tiles.shallows, moment.extent,
                [&](Cell cell) { return moment.is_land(cell); });
    paint_rising(painter, {painter.palette.shallows, -0.28F, 0.02F});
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
