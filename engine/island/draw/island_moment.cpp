#include "island/draw/island_moment.hpp"

#include "draw/motion.hpp"
#include "draw/scatter.hpp"
#include "island/island_at.hpp"
#include "island/run.hpp"

namespace skerry {

IslandMoment::IslandMoment(const IslandLook& look)
    : look_(look), heights_(look.board.ocean.size()) {
    const std::optional<Cell> seed = look.board.ocean.seed;
    if (!seed) return;
    const Replay* const replay = look.replay;
    cells = replay != nullptr ? island::island_at(*replay, *seed) : std::vector{*seed};
    extent = CellRange::of(*seed);
    for (const Cell cell : cells) {
        heights_[cell] = 1;
        extent = extent.joined(CellRange::of(cell));
    }
    if (replay == nullptr) return;

    flashes = flashes_at(*replay, look.clock);
    if (replay->at_end()) {
        outcome = replay->recording().verdict().outcome;
    } else if (!look.clock.is_turbo()) {
        candidates = island::candidates_beside(cells, look.board);
    }
    if (outcome == Outcome::Fail) {
        lagoon = island::water_in_reach(look.board.ocean);
        const float lit = ending(Outcome::Fail, 0.1F, 1.3F) * static_cast<float>(lagoon.size());
        lagoon.resize(static_cast<std::size_t>(lit));
    }
    // Land that comes and goes with every frame would strobe, so a steady glow takes its place.
    for (const Flash& flash : flashes) {
        if (flash.glow && !outcome) heights_[flash.cell] = 0;
    }
    raise_land();
    raise_hills();
}

float IslandMoment::risen(Cell cell) const {
    const auto found = std::ranges::find(rising, cell, &Rising::cell);
    return found == rising.end() ? 1 : found->along;
}

float IslandMoment::seconds_since(int position) const {
    return (look_.reduced_motion ? long_after : look_.clock).seconds_since(position);
}

float IslandMoment::ending(Outcome with, float start, float span) const {
    if (outcome != with) return 0;
    return progress_of(seconds_since(look_.replay->position()), start, span);
}

void IslandMoment::raise_land() {
    if (look_.clock.is_turbo()) return;
    const auto seconds = static_cast<float>(std::min(0.4, 2.2 / look_.clock.steps_per_second));
    const auto stack = look_.replay->stack();
    for (std::size_t depth = stack.size(); depth > 0; --depth) {
        const float along = seconds_since(stack[depth - 1] + 1) / seconds;
        if (along >= 1) break;
        // It breaks the surface as an islet, and joins the shore at the top of its bounce.
        constexpr float joins_at = 0.45F;
        rising.push_back({cells[depth], along});
        if (along < joins_at) heights_[cells[depth]] = 0;
    }
}

void IslandMoment::raise_hills() {
    for (int level = 1; level < highest_hill; ++level) {
        for (const Cell cell : cells) {
            // Hollows keep the terraces from merely repeating the coast.
            if (scatter({(cell.row + level) / 2, (cell.col + level) / 3}, level) % 5 == 0) continue;
            const auto holds_up = [&](Side side) { return height(neighbour(cell, side)) >= level; };
            if (height(cell) == level && std::ranges::all_of(all_sides, holds_up)) ++heights_[cell];
        }
    }
}

bool is_in_trap(const Replay& replay, Cell cell) {
    return replay.undo_counts().contains(cell) && replay.undo_counts()[cell] > 0 &&
           replay.latest_on(cell) >= replay.position() / 10;
}

}  // namespace skerry
