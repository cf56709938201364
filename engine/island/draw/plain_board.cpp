#include "island/draw/island_painter.hpp"

namespace skerry {

/// One pixel a cell, stretched over the board.
void paint_plain_board(const IslandPainter& painter) {
    const CellRange range = painter.view.visible_cells();
    const GridSize shown{range.end.row - range.first.row, range.end.col - range.first.col};
    if (shown.cell_count() == 0) return;
    const Palette& palette = painter.palette;
    const IslandMoment& moment = painter.moment;
    const Colour water = water_colour(painter);
    const Colour sandbar = mix(water, palette.sand, 0.7F);

    auto pixels = std::make_shared<Grid<std::uint32_t>>(shown);
    auto next = pixels->values().begin();
    range.for_each([&](Cell cell) {
        Colour colour = painter.times_undone(cell) > 0 ? sandbar : water;
        if (!painter.look.board.ocean.is_water(cell)) {
            colour = painter.is_rock(cell) ? palette.rock : palette.pit;
        }
        *next++ = colour.pixel();
    });
    const auto paint = [&](Cell cell, Colour colour) {
        if (!range.contains(cell)) return;
        (*pixels)[{cell.row - range.first.row, cell.col - range.first.col}] = colour.pixel();
    };
    for (const Cell cell : moment.lagoon) paint(cell, palette.highlight);
    for (const Cell cell : moment.candidates) paint(cell, palette.candidate);
    for (const Flash& flash : moment.flashes) {
        paint(flash.cell, mix(sandbar, palette.flash, std::min(1.F, 1.4F * flash.strength)));
    }
    // With no room for a path, newer land is paler.
    const auto target = static_cast<float>(painter.look.board.settings.target);
    const Colour oldest = mix(palette.land, palette.leaves, 0.6F);
    for (float order = 0; const Cell cell : moment.cells) {
        if (moment.is_land(cell)) paint(cell, mix(oldest, palette.land, order / target));
        ++order;
    }
    for (const IslandMoment::Rising& rising : moment.rising) paint(rising.cell, palette.land);

    const Cell last{range.end.row - 1, range.end.col - 1};
    painter.scene.add(
        Image{painter.view.rect_of(range.first).joined(painter.view.rect_of(last)), pixels});
}

}  // namespace skerry
