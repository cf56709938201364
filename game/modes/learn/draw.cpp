#include <fmt/core.h>

#include "core/text.hpp"
#include "modes/island/draw.hpp"
#include "modes/learn/race.hpp"
#include "modes/learn/state.hpp"
#include "replay/log.hpp"

namespace skerry::game::learn_mode {
namespace {

/// How much of the island stands, as a bar that falls back with every backtrack.
void draw_track(Scene& scene, Rect track, const Racer& racer, const Palette& palette) {
    const auto size = static_cast<float>(racer.replay ? racer.replay->stack().size() + 1 : 1);
    scene.add(Box{track, palette.edge, track.height});
    const float share = size / static_cast<float>(racer.board.settings.target);
    scene.add(Box{track.cut_left(track.width * share), palette.land, track.height});
}

void draw_counters(Scene& scene, Rect room, Cost cost, float em, const Palette& palette) {
    const bool across = room.width > room.height;
    const float third = (across ? room.width : room.height) / 3;
    const auto counter = [&](std::string name, std::string value, Colour colour) {
        const Point centre = (across ? room.cut_left(third) : room.cut_top(third)).centre();
        scene.add(Text{std::move(name), centre - Point{0, 0.9F * em}, em, palette.quiet_text,
                       Align::Centre});
        scene.add(Text{std::move(value), centre + Point{0, 0.6F * em}, std::round(1.5F * em),
                       colour, Align::Centre, Font::Bold});
    };
    counter("Cells added", with_commas(cost.adds), palette.good);
    counter("Backtracks", with_commas(cost.backtracks), palette.bad);
    counter("Ratio", fmt::format("{:.1f}%", cost.ratio()), palette.text);
}

void draw_lane(Scene& scene, Rect card, float em, const World& world, int lane) {
    const Palette& palette = world.palette();
    const Racer& racer = learn_of(world).racers[lane];
    const Replay* const replay = racer.replay ? &*racer.replay : nullptr;
    const bool finished = replay != nullptr && replay->at_end();
    const bool wins = finished && winner_of(learn_of(world).racers) == lane;
    scene.add(Box{card, palette.panel, em});
    if (wins) scene.add(Box{card, palette.good, em, em / 5});

    Rect room = card.inset(em);
    const Rect heading = room.cut_top(1.6F * em);
    scene.add(Text{(wins ? "★ " : "") + racer.name,
                   {heading.x, heading.centre().y},
                   std::round(1.3F * em),
                   wins ? palette.good : palette.text,
                   Align::Left,
                   Font::Bold});
    if (finished) {
        scene.add(Text{std::string(log_line(replay->recording().verdict().outcome)),
                       {heading.right(), heading.centre().y},
                       em,
                       palette.text,
                       Align::Right,
                       Font::Bold});
    }
    // A low, wide lane has its counters beside the board, which then gets all of the height.
    const bool beside = card.width > 1.3F * card.height;
    draw_counters(scene, beside ? room.cut_right(7 * em) : room.cut_bottom(3.4F * em),
                  replay != nullptr ? replay->cost() : Cost{}, em, palette);
    if (!beside) room.cut_bottom(em / 2);
    draw_track(scene, room.cut_bottom(std::round(em / 2)), racer, palette);
    room.cut_top(0.8F * em);
    room.cut_bottom(em);

    IslandLook look = island_mode::staged_look(world, racer.board);
    look.replay = replay;
    look.grid = false;
    draw_island(scene, BoardView(racer.board.ocean.size(), room), palette, look);
}

}  // namespace

void draw_race(Scene& scene, const BoardView& view, const World& world) {
    Rect room = view.viewport();
    const bool stacked = room.height > room.width;
    const Rect lane =
        stacked ? Rect{0, 0, room.width, room.height / 2} : Rect{0, 0, room.width / 2, room.height};
    const float em =
        std::max(10.F, std::round(std::min(lane.width / 27, lane.height / (stacked ? 20 : 26))));
    const float share = std::floor((stacked ? lane.height : lane.width) - em / 2);
    draw_lane(scene, stacked ? room.cut_top(share) : room.cut_left(share), em, world, 0);
    draw_lane(scene, stacked ? room.cut_bottom(share) : room.cut_right(share), em, world, 1);
}

}  // namespace skerry::game::learn_mode
