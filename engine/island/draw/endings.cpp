#include "draw/marks.hpp"
#include "draw/motion.hpp"
#include "draw/scatter.hpp"
#include "island/draw/island_painter.hpp"

namespace skerry {
namespace {

/// Seconds on a clock that runs through the ending and then with the waves.
double weather_seconds(const IslandPainter& painter, Outcome outcome) {
    const auto span = static_cast<float>(ending_seconds);
    return painter.look.wave_seconds + span * painter.moment.ending(outcome, 0, span);
}

void paint_rain(const IslandPainter& painter, Rect sky, float strength) {
    constexpr int drops = 48;
    const double seconds = weather_seconds(painter, Outcome::TooComplex);
    const float size = std::round(std::max(sky.width, sky.height) / 28);
    for (int drop = 0; drop < drops; ++drop) {
        const auto fallen =
            static_cast<float>(std::fmod(1.3 * seconds + scatter_share({drop, 0}, 13), 1));
        const Point start{scatter_share({drop, 1}, 13) * 0.94F + 0.06F,
                          scatter_share({drop, 2}, 13) * 0.78F + 0.02F};
        const Point at = Point{sky.x + start.x * sky.width, sky.y + start.y * sky.height} +
                         Point{-0.3F, 1} * (fallen * 0.18F * std::min(sky.width, sky.height));
        painter.scene.add(Stamp{painter.art.scenery.rain, at, size, strength * arched(fallen)});
    }
}

/// Clouds gather round the edge of the sky, and keep off the trap and the lighthouse.
void paint_clouds(const IslandPainter& painter, Rect sky, Rect trap, float gathered) {
    constexpr std::array<Point, 6> places{
        {{0.3F, 0}, {0.97F, 0.08F}, {0.02F, 0.16F}, {0.68F, 0.02F}, {0, 0.8F}, {1, 0.72F}}};
    const float width = std::round(std::sqrt(sky.width * sky.height) / 6);
    const Rect room = sky.inset(width / 2);
    const Point seed = painter.view.centre_of(painter.moment.cells.front());
    const float strike = painter.moment.ending(Outcome::TooComplex, 0.7F, 0.15F);
    bool has_bolt = !painter.look.reduced_motion && strike > 0;
    for (const Point place : places) {
        Point at{room.x + place.x * room.width, room.y + place.y * room.height - 0.22F * width};
        const Rect covered = Rect::around(at + Point{0, 0.15F * width}, 0.55F * width);
        if (!covered.clipped(trap).empty() || covered.contains(seed)) continue;
        at.x += (place.x < 0.5F ? -0.5F : 0.5F) * width * (1 - eased(gathered));
        if (std::exchange(has_bolt, false)) {
            painter.scene.add(Stamp{painter.art.scenery.bolt, at, width, strike});
        }
        painter.scene.add(Stamp{painter.art.scenery.cloud, at, width, 0.92F * gathered});
    }
}

}  // namespace

void paint_lagoon(const IslandPainter& painter) {
    const IslandMoment& moment = painter.moment;
    if (moment.lagoon.empty()) return;
    Grid<std::uint8_t> lit(painter.view.board());
    lit[moment.cells.front()] = 1;
    for (const Cell cell : moment.lagoon) lit[cell] = 1;
    painter.lay(painter.tiles.lagoon, painter.visible,
                [&](Cell cell) { return lit.contains(cell) && lit[cell] != 0; });
    // Counting the cells shows how far short of the target they fall.
    for (int count = 1; const Cell cell : moment.lagoon) {
        ++count;
        if (painter.detail != Detail::Full || !painter.visible.contains(cell)) continue;
        label_cell(painter.scene, painter.view, cell, std::to_string(count), painter.palette.ink);
    }
}

void paint_beam(const IslandPainter& painter) {
    const IslandMoment& moment = painter.moment;
    const Palette& palette = painter.palette;
    if (moment.cells.empty()) return;
    const float size = painter.figure_size();
    const Point lamp = painter.view.centre_of(moment.cells.front()) - Point{0, 0.6F * size};
    const float lit = eased(moment.ending(Outcome::Success, 0.15F, 0.4F));
    const Colour light = mix(palette.highlight, palette.paper, 0.42F);
    if (const float glow = std::max(lit, palette.night ? 0.5F : 0); glow > 0) {
        for (const float radius : {0.85F, 0.55F, 0.3F}) {
            painter.scene.add(disc(lamp, radius * glow * size, light.faded(0.27F)));
        }
    }
    if (lit == 0 || painter.look.heat != nullptr) return;

    // It sweeps once round as it lights, then turns idly. Seen from the side, its circle is flat.
    const float sweep = 0.5F * eased(moment.ending(Outcome::Success, 0.15F, 1.8F));
    const auto idle = static_cast<float>(std::fmod(painter.look.wave_seconds / 14, 1));
    const float angle = full_turn * (stepped(idle, 280) + sweep - 0.04F);
    const Rect room = painter.view.board_rect().inset(-0.6F * size).clipped(painter.scene.bounds);
    for (const float side : {-1.F, 1.F}) {
        const auto way = [&](float aside) {
            const Point round = turned({side * lit * size, 0}, angle + aside);
            return Point{round.x, 0.8F * round.y};
        };
        // It falls short rather than be cut off at the edge of the picture.
        float reach = 3.6F;
        while (reach > 0.1F && !(room.contains(lamp + way(-0.2F) * reach) &&
                                 room.contains(lamp + way(0.2F) * reach)))
            reach -= 0.05F;
        for (const float share : {1.F, 0.8F, 0.58F, 0.36F}) {
            Contour beam;
            beam.move_to(lamp).line_to(lamp + way(-0.2F) * (reach * share));
            beam.bend_to(lamp + way(0) * (1.04F * reach * share),
                         lamp + way(0.2F) * (reach * share));
            painter.scene.add(Figure{beam.close(), light.faded(0.26F)});
        }
    }
}

std::optional<Rect> paint_storm(const IslandPainter& painter) {
    const float gathered = painter.moment.ending(Outcome::TooComplex, 0, 0.8F);
    if (gathered == 0 || painter.look.heat != nullptr) return std::nullopt;
    const BoardView& view = painter.view;
    const auto trapped = [&](Cell cell) { return is_in_trap(*painter.look.replay, cell); };
    std::optional<Rect> trap;
    painter.visible.for_each([&](Cell cell) {
        if (trapped(cell)) trap = trap.value_or(view.rect_of(cell)).joined(view.rect_of(cell));
    });

    const Rect sky = view.board_rect().clipped(view.viewport());
    if (!painter.look.reduced_motion) paint_rain(painter, sky, gathered);
    paint_clouds(painter, sky, trap.value_or(Rect{}), gathered);
    if (!trap || gathered < 1) return std::nullopt;
    if (painter.detail == Detail::Plain) {
        painter.scene.add(Box{trap->inset(-4), painter.palette.highlight, 6, 3});
    } else {
        // One ring goes round the whole trap, and none round each pit inside it.
        painter.lay(painter.tiles.trap, painter.visible, [&](Cell cell) {
            const auto trap_beyond = [&](Side side) { return trapped(neighbour(cell, side)); };
            return trapped(cell) || (painter.view.board().contains(cell) &&
                                     !painter.look.board.ocean.is_water(cell) &&
                                     std::ranges::count_if(all_sides, trap_beyond) >= 3);
        });
    }
    return trap->inset(-0.15F * painter.size);
}

}  // namespace skerry
