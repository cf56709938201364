#include <algorithm>

#include "draw/motion.hpp"
#include "draw/scatter.hpp"
#include "island/draw/island_painter.hpp"

namespace skerry {
namespace {

/// Each wave swells, drifts a little way and dies, in its own time.
void paint_wave(const IslandPainter& painter, Cell cell, const Sprite& sprite, float brightness) {
    constexpr double seconds_a_wave = 5;
    // In a few jumps a second, so that most frames have no wave to draw again.
    const float life =
        stepped(static_cast<float>(std::fmod(
                    painter.look.wave_seconds / seconds_a_wave + scatter_share(cell, 2), 1)),
                40);
    const Point drift{std::round(painter.size * 0.36F * (life - 0.5F)),
                      std::round(painter.size * 0.5F * (scatter_share(cell, 3) - 0.5F))};
    painter.scene.add(Stamp{sprite, painter.view.centre_of(cell) + drift, painter.size,
                            brightness * arched(life)});
}

/// How bright the moon's road is on a cell, from 0 to 1. It widens towards the viewer.
float moonlight_on(Cell cell, GridSize board) {
    const float down = static_cast<float>(cell.row) / static_cast<float>(board.rows);
    const float across = static_cast<float>(cell.col) / static_cast<float>(board.cols);
    return std::max(0.F, 1 - std::abs(across - 0.76F) / (0.07F + 0.1F * down));
}

/// A level is played by counting cells, and a path must take these two colours by turns.
void paint_chequer(const IslandPainter& painter) {
    if (painter.detail != Detail::Full) return;
    const Colour dark = mix(water_colour(painter), painter.palette.pit_texture,
                            painter.palette.night ? 0.4F : 0.11F);
    painter.visible.for_each([&](Cell cell) {
        if ((cell.row + cell.col) % 2 == 0 || painter.is_rock(cell)) return;
        painter.scene.add(Box{painter.view.rect_of(cell), dark, std::round(painter.size / 6)});
    });
}

}  // namespace

Colour water_colour(const IslandPainter& painter) {
    // In a few steps, as each one draws the whole board again.
    const float gloom = stepped(painter.moment.ending(Outcome::TooComplex, 0, 0.6F), 6);
    return mix(painter.palette.water, painter.palette.storm, 0.8F * gloom);
}

void paint_water(const IslandPainter& painter) {
    const float rim = std::min(std::round(painter.size / 5), 8.F);
    const float radius = std::min(std::round(painter.size / 2), 3 * rim);
    painter.scene.add(Box{painter.view.board_rect().inset(-rim), water_colour(painter), radius});
    if (painter.look.rocks != nullptr) return paint_chequer(painter);
    if (painter.detail != Detail::Full || painter.look.grid) return;
    // Dots between the cells help the eye to aim, without ruling the sea.
    painter.visible.for_each([&](Cell cell) {
        if (cell.row == 0 || cell.col == 0) return;
        painter.scene.add(
            Stamp{painter.art.scenery.dot, painter.view.rect_of(cell).top_left(), painter.size});
    });
}

void paint_waves(const IslandPainter& painter) {
    if (painter.size < 11) return;
    const bool stormy = painter.moment.ending(Outcome::TooComplex, 0, 0.6F) > 0.5F;
    const float share = (stormy ? 0.2F : 0.07F) * (painter.detail == Detail::Full ? 1 : 0.5F);
    painter.visible.for_each([&](Cell cell) {
        const float chance = scatter_share(cell, 1);
        const float moon =
            painter.palette.night && !stormy ? moonlight_on(cell, painter.view.board()) : 0;
        if (chance >= std::max(share, moon) || !painter.is_open_water(cell)) return;
        if (chance < moon) {
            paint_wave(painter, cell, painter.art.scenery.glint, 0.25F + 0.5F * moon);
        } else {
            paint_wave(painter, cell, painter.art.scenery.wave,
                       painter.palette.night ? 0.4F : 0.8F);
        }
    });
}

void paint_pits_and_rocks(const IslandPainter& painter) {
    painter.lay(painter.tiles.trench, painter.visible,
                [&](Cell cell) { return painter.is_pit(cell); });
    if (painter.look.rocks == nullptr) return;
    const auto is_rock = [&](Cell cell) { return painter.is_rock(cell); };
    painter.lay(painter.tiles.rock, painter.visible, is_rock);
    painter.lay(painter.tiles.crag, painter.visible, [&](Cell cell) {
        const auto backs_it = [&](Side side) {
            const Cell beside = neighbour(cell, side);
            return is_rock(beside) || (side == Side::North && cell.row == 0);
        };
        return is_rock(cell) && scatter({cell.row, (cell.col + cell.row) / 2}, 4) % 3 != 0 &&
               std::ranges::all_of(all_sides, backs_it);
    });
    if (painter.detail != Detail::Full) return;
    painter.visible.for_each([&](Cell cell) {
        if (!is_rock(cell)) return;
        const IslandScenery& scenery = painter.art.scenery;
        const auto faces_sea = [&](int col) {
            return is_rock({cell.row, col}) && !is_rock({cell.row + 1, col});
        };
        if (faces_sea(cell.col) && faces_sea(cell.col + 1)) painter.mark(scenery.cliff_face, cell);
        // With land all round it, a flat rock would pass for a pond.
        const auto is_joined = [&](Side side) {
            const Cell beside = neighbour(cell, side);
            return is_rock(beside) || !painter.view.board().contains(beside);
        };
        if (std::ranges::count_if(all_sides, is_joined) <= 1) {
            return painter.scene.add(
                Stamp{scenery.rock_faces[1],
                      painter.view.centre_of(cell) - Point{0, 0.04F * painter.size},
                      1.15F * painter.size});
        }
        const unsigned chance = scatter(cell, 5) % 11;
        if (chance >= 2 * scenery.rock_faces.size() - 1 || scatter(cell, 14) % 2 == 0) return;
        const Point aside{0.16F * scatter_share(cell, 6) - 0.08F, -0.2F};
        painter.scene.add(Stamp{scenery.rock_faces[chance / 2],
                                painter.view.centre_of(cell) + aside * painter.size,
                                0.85F * painter.size});
    });
}

void paint_sandbars(const IslandPainter& painter) {
    if (painter.look.heat != nullptr) return;
    // A cell can be undone once or fifty thousand times.
    constexpr std::array undone_from{1, 2, 6, 100};
    std::optional<CellRange> range;
    painter.visible.for_each([&](Cell cell) {
        if (painter.times_undone(cell) > 0)
            range = CellRange::of(cell).joined(range.value_or(CellRange::of(cell)));
    });
    if (!range) return;
    for (std::size_t tier = 0; tier < undone_from.size(); ++tier) {
        painter.lay(painter.tiles.sandbars[tier], *range, [&](Cell cell) {
            return range->contains(cell) && painter.times_undone(cell) >= undone_from[tier];
        });
    }
    range->for_each([&](Cell cell) {
        const int count = std::min(painter.times_undone(cell), 3);
        if (count > 0) painter.mark(painter.art.marks.sand_ripples[count - 1], cell);
    });
}

}  // namespace skerry
