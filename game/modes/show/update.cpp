#include "modes/show/update.hpp"

#include "modes/show/script.hpp"

namespace skerry::game::show {
namespace {

// Seconds.
constexpr double pause_between_scenes = 4;
constexpr double longest_scene = 60;
constexpr double visitor_gone_after = 30;

void go_to(World& world, int number) {
    State& show = world.show;
    const int count = show.script ? static_cast<int>(show.script->size()) : 4;
    if (!show.loops && number >= count)
        return world.say("That was the last scene. Q leaves the show.");
    show.number = show.loops ? (number + count) % count : std::max(number, 0);
    show.slide = show.script ? (*show.script)[show.number] : fresh_slide(show.number, world.random);
    const std::vector<game::Command> commands = commands_for(show.slide);
    show.cues.assign(commands.begin(), commands.end());
    show.holds = show.slide.play.until || show.slide.play.until_backtrack;
    show.on_stage = show.standing_still = 0;
    world.island.history = {};  // so that a day of scenes takes no more memory than one
}

/// Nothing that was started on one side of a show may land on the other.
void finish_work(World& world) {
    while (!world.jobs.idle()) {
        world.jobs.wind_down();
        world.jobs.wait_for_all();
        if (const auto finish = world.jobs.take_finished()) (*finish)(world);
    }
}

struct Handler {
    World& world;
    State& show = world.show;

    void operator()(const Begin& begin) const {
        if (!show.running) {
            finish_work(world);
            show.before = {
                world.island, world.maze, world.stage(Mode::Island), world.stage(Mode::Maze),
                world.mode,   world.view, world.preferences.speed,   world.fullscreen};
            world.island.pit_placement = false;
        }
        show.running = world.presenter = world.fullscreen = true;
        show.loops = begin.loops;
        show.visitor_has = 0;
        show.script =
            begin.script || begin.loops ? begin.script : std::make_shared<Script>(built_in_show());
        go_to(world, 0);
    }
    void operator()(Next /*next*/) const {
        if (!show.running || std::exchange(world.blank, false)) return;
        const auto& playback = world.stage().playback;
        const bool paused =
            show.cues.empty() && playback && !playback->playing && !world.stage().at_end();
        if (std::exchange(show.holds, false) && paused) return execute(world, Play{});
        go_to(world, show.number + 1);
    }
    void operator()(Previous /*previous*/) const {
        if (show.running && !std::exchange(world.blank, false)) go_to(world, show.number - 1);
    }
    void operator()(GoTo go) const {
        if (show.running) go_to(world, go.scene);
    }
    void operator()(Visit /*visit*/) const { show.visitor_has = visitor_gone_after; }
    void operator()(Leave /*leave*/) const {
        if (!show.running) return;
        finish_work(world);
        Borrowed before = std::exchange(show, {}).before;
        world.island = std::move(before.island);
        world.maze = std::move(before.maze);
        world.stage(Mode::Island) = std::move(before.island_stage);
        world.stage(Mode::Maze) = std::move(before.maze_stage);
        world.mode = before.mode;
        world.view = before.view;
        world.preferences.speed = before.speed;
        world.fullscreen = before.fullscreen;
        world.presenter = world.blank = world.spotlight = false;
    }
};

void send_cues(World& world) {
    State& show = world.show;
    while (!show.cues.empty() && world.jobs.idle()) {
        const game::Command cue = std::move(show.cues.front());
        show.cues.pop_front();
        execute(world, cue);
    }
}

void move_loop_along(World& world, double seconds) {
    State& show = world.show;
    if (show.visitor_has > 0) {
        show.visitor_has -= seconds;
        if (show.visitor_has > 0) return;
        // Whatever the visitor left switched on, the wall goes back to the show.
        world.presenter = true;
        world.blank = world.spotlight = false;
        world.dialog = Dialog::None;
        return go_to(world, show.number + 1);
    }
    const auto& playback = world.stage().playback;
    const bool playing = playback && playback->playing;
    show.on_stage += seconds;
    show.standing_still = playing ? 0 : show.standing_still + seconds;
    if (show.standing_still > pause_between_scenes) {
        show.standing_still = 0;
        Handler{world}(Next{});
    } else if (playing && show.on_stage > longest_scene) {
        execute(world, Transport::ToEnd);
    }
}

}  // namespace

void carry_out(World& world, const Command& command) {
    std::visit(Handler{world}, command);
}

void direct(World& world, double seconds) {
    if (!world.show.running) return;
    if (world.show.loops) move_loop_along(world, seconds);
    send_cues(world);
}

bool is_waiting(const World& world) {
    return world.show.running && (world.show.loops || !world.show.cues.empty());
}

}  // namespace skerry::game::show
