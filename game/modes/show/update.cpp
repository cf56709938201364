#include "modes/show/update.hpp"

#include "modes/show/script.hpp"

namespace skerry::game::show {
namespace {

// Seconds.
constexpr double pause_between_scenes = 4;
constexpr double longest_scene = 60;

void send_cues(World& world) {
    State& show = show_of(world);
    while (!show.cues.empty() && !world.jobs.busy()) {
        const game::Command cue = std::move(show.cues.front());
        show.cues.pop_front();
        execute(world, cue);
    }
}

void move_loop_along(World& world, double seconds) {
    State& show = show_of(world);
    const bool had_visitor =
        std::exchange(show.has_visitor, world.seconds_untouched < visitor_gone_after);
    if (show.has_visitor) return;
    if (had_visitor) {
        // Whatever the visitor left switched on, the wall goes back to the show.
        world.presenter = true;
        world.blank = world.spotlight = false;
        world.dialog = Dialog::None;
        return carry_out(world, GoTo{show.number + 1});
    }
    const auto& playback = world.stage().playback;
    const bool playing = playback && playback->playing;
    show.on_stage += seconds;
    show.standing_still = playing ? 0 : show.standing_still + seconds;
    if (show.standing_still > pause_between_scenes) {
        show.standing_still = 0;
        carry_out(world, Next{});
    } else if (playing && show.on_stage > longest_scene) {
        execute(world, Transport::ToEnd);
    }
}

}  // namespace

void direct(World& world, double seconds) {
    if (!world.showing) return;
    if (show_of(world).loops) move_loop_along(world, seconds);
    send_cues(world);
}

bool is_waiting(const World& world) {
    return world.showing && (show_of(world).loops || !show_of(world).cues.empty());
}

}  // namespace skerry::game::show
