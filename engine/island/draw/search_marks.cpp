#include <algorithm>
#include <cmath>

#include "draw/motion.hpp"
#include "island/draw/island_painter.hpp"

namespace skerry {

void paint_candidates(const IslandPainter& painter) {
    const IslandMoment& moment = painter.moment;
    if (moment.candidates.empty()) return;
    // Under `tip` they are all new with each cell, and open out as it rises.
    const bool are_new = painter.look.board.settings.rule == island::Rule::Tip;
    const float scale =
        are_new ? stepped(0.5F + 0.5F * eased(moment.risen(moment.cells.back())), 8) : 1;
    for (const Cell cell : painter.moment.candidates) {
        // A cell that has just sunk is water again, but its cross says more.
        const auto crossed = [&](const Flash& flash) { return flash.cell == cell; };
        if (std::ranges::any_of(painter.moment.flashes, crossed)) continue;
        painter.mark(painter.art.marks.candidate, cell, scale);
    }
}

void paint_backtracks(const IslandPainter& painter) {
    constexpr double fastest_ripples = 25;  // steps a second
    for (const Flash& flash : painter.moment.flashes) {
        if (!painter.visible.contains(flash.cell) || painter.moment.is_land(flash.cell)) continue;
        const float opacity = stepped(std::min(1.F, 1.4F * flash.strength), 12);
        if (flash.glow) {
            painter.mark(painter.art.marks.cross, flash.cell, 1, opacity);
            continue;
        }
        const float since =
            painter.moment.seconds_since(painter.look.replay->latest_on(flash.cell) + 1);
        const Point centre = painter.view.centre_of(flash.cell);
        const float spread = progress_of(since, 0.05F, 0.7F);
        if (spread > 0 && spread < 1 && painter.look.clock.steps_per_second < fastest_ripples) {
            painter.scene.add(ring(centre, painter.size * (0.45F + 0.6F * std::sqrt(spread)),
                                   painter.size / 16,
                                   painter.palette.paper.faded(0.9F * (1 - spread))));
        }
        // It starts as large as the land it was, and dwindles as it goes down.
        const float jolt = 0.14F * (1 - progress_of(since, 0, 0.16F));
        const float sunk =
            painter.look.reduced_motion ? 0 : progress_of(1 - flash.strength, 0.2F, 0.8F);
        painter.scene.add(Stamp{painter.art.marks.cross,
                                centre + Point{0, 0.08F * sunk * painter.size},
                                painter.size * stepped(1 + jolt - 0.4F * sunk, 16), opacity});
    }
}

}  // namespace skerry
