#include "draw/motion.hpp"
#include "draw/scatter.hpp"
#include "island/draw/island_painter.hpp"

// Trees and houses stand on the corners between cells, where the footpath never runs.

namespace skerry {
namespace {

struct Plot {
    Point offset;  // from the corner, in cells
    float scale;
    bool inland;
};

/// The room on the top left corner of `cell`. On the coast there is less, and it lies to landward.
std::optional<Plot> plot_at(const IslandPainter& painter, Cell cell) {
    int land = 0;
    Point landward;
    for (const Cell step : {Cell{-1, -1}, Cell{-1, 0}, Cell{0, -1}, Cell{0, 0}}) {
        const Cell beside{cell.row + step.row, cell.col + step.col};
        if (beside == painter.look.board.ocean.seed) return std::nullopt;
        // Nothing may hide what blocks the island's way.
        if (painter.is_rock(beside) || painter.is_pit(beside)) return std::nullopt;
        if (!painter.moment.is_land(beside)) continue;
        ++land;
        landward = landward + Point{step.col < 0 ? -1.F : 1.F, step.row < 0 ? -1.F : 1.F};
    }
    const bool has_path = painter.look.board.settings.rule == island::Rule::Tip;
    constexpr float clear = 0.5F - path_reach;
    if (land == 4) {
        if (has_path || painter.look.grid) return Plot{{}, clear / scenery_reach, true};
        return Plot{Point{scatter_share(cell, 7) - 0.5F, scatter_share(cell, 8) - 0.6F} * 0.24F,
                    1.25F, true};
    }
    if (land < 2 || landward == Point{}) return std::nullopt;
    const Point way = landward * (land == 2 ? 0.5F : 1);
    if (!has_path) return std::nullopt;
    constexpr float scale = 0.8F;
    return Plot{way * (clear - scale * scenery_reach), scale, false};
}

float span_between(Cell from, Cell to) {
    return static_cast<float>(std::hypot(to.row - from.row, to.col - from.col));
}

/// Plants follow the land that they stand on.
float grown_share(const IslandMoment& moment, Cell cell) {
    float risen = 1;
    CellRange{{cell.row - 1, cell.col - 1}, {cell.row + 1, cell.col + 1}}.for_each(
        [&](Cell beside) { risen = std::min(risen, moment.risen(beside)); });
    return stepped(progress_of(risen, 0.2F, 0.8F), 3);
}

/// The village spreads out from the lighthouse, and each house springs up in turn.
float built_share(const IslandPainter& painter, Cell cell) {
    const IslandMoment& moment = painter.moment;

    const float far = span_between(moment.cells.front(), cell) /
                      span_between(moment.extent.first, moment.extent.end);
    const float along = moment.ending(Outcome::Success, 0.3F + 1.2F * std::min(far, 1.F), 0.45F);
    return stepped(sprung(along), 6);
}

void plant(const IslandPainter& painter, const Sprite& sprite, Point at, float scale,
           float growth) {
    if (growth <= 0) return;
    // It grows from its foot.
    const Point foot{0, 0.26F * scale * (1 - growth) * painter.size};
    painter.scene.add(Stamp{sprite, at + foot, painter.size * scale * growth});
}

}  // namespace

void paint_scenery(const IslandPainter& painter) {
    if (painter.size < 11) return;
    const IslandScenery& scenery = painter.art.scenery;
    painter.moment.extent.grown(1).clipped(painter.visible.grown(1)).for_each([&](Cell cell) {
        const std::optional<Plot> plot = plot_at(painter, cell);
        if (!plot) return;
        const Point at = painter.view.rect_of(cell).top_left() + plot->offset * painter.size;
        const float chance = scatter_share(cell, 9);
        const unsigned kind = scatter(cell, 10);
        // Woods and hamlets gather in patches, and there are always houses by the lighthouse.
        const bool in_town = span_between(painter.moment.cells.front(), cell) < 3.2F;
        const bool wooded = !in_town && scatter({cell.row / 3, cell.col / 3}, 11) % 2 == 0;
        const float houses = (in_town ? 0.7F : wooded ? 0.06F : 0.33F) * (plot->inland ? 0.75F : 1);
        const float trees = (wooded ? 0.6F : 0.2F) * (plot->inland ? 1 : 0.25F);
        if (chance < houses) {
            const float built = built_share(painter, cell);
            if (painter.palette.night) plant(painter, scenery.lamplight, at, plot->scale, built);
            plant(painter, scenery.houses[kind % scenery.houses.size()], at, plot->scale, built);
        } else if (chance < houses + trees) {
            plant(painter, scenery.trees[kind % scenery.trees.size()], at, plot->scale,
                  grown_share(painter.moment, cell));
        } else if (chance > 0.8F && plot->inland && painter.detail == Detail::Full) {
            painter.scene.add(
                Stamp{scenery.plants[kind % scenery.plants.size()], at, painter.size});
        }
    });
}

void paint_boats(const IslandPainter& painter) {
    if (painter.moment.outcome != Outcome::Success || painter.detail != Detail::Full ||
        painter.look.heat != nullptr)
        return;
    painter.moment.extent.grown(2).clipped(painter.visible).for_each([&](Cell cell) {
        if (scatter(cell, 12) % 7 != 0) return;
        bool has_room = true;
        CellRange::of(cell).grown(1).for_each(
            [&](Cell beside) { has_room = has_room && !painter.moment.is_land(beside); });
        const bool off_shore = std::ranges::any_of(all_sides, [&](Side side) {
            return painter.moment.is_land(neighbour(neighbour(cell, side), side));
        });
        if (!has_room || !off_shore || !painter.is_open_water(cell)) return;
        const auto swell = static_cast<float>(std::sin(1.6 * painter.look.wave_seconds + cell.col));
        const Point bob{0, std::round(0.04F * painter.size * swell)};
        plant(painter, painter.art.scenery.boat, painter.view.centre_of(cell) + bob, 1.25F,
              built_share(painter, cell));
    });
}

}  // namespace skerry
