#include "modes/show/commands.hpp"

#include "modes/island/state.hpp"
#include "modes/show/script.hpp"
#include "modes/show/show_code.hpp"
#include "modes/show/state.hpp"
#include "shared/mode_rules.hpp"

namespace skerry::game::show {
namespace {

void go_to(World& world, int number) {
    State& show = show_of(world);
    const int count = show.script ? static_cast<int>(show.script->size()) : 4;
    if (!show.loops && number >= count)
        return world.say("That was the last scene. Q leaves the show.");
    show.number = show.loops ? (number + count) % count : std::max(number, 0);
    show.slide = show.script ? (*show.script)[show.number] : fresh_slide(show.number, world.random);
    const std::vector<game::Command> commands = commands_for(show.slide);
    show.cues.assign(commands.begin(), commands.end());
    show.holds = show.slide.play.until || show.slide.play.until_backtrack;
    show.on_stage = show.standing_still = 0;
    island_of(world).history = {};  // so that a day of scenes takes no more memory than one
}

/// Nothing that was started on one side of a show may land on the other.
void borrow_stage(World& world) {
    keep_all_work(world);
    world.jobs.drop_all_but_saves();
    Borrowed& before = show_of(world).before;
    before = {
        {}, world.mode, world.view, world.preferences.speed, world.auto_speed, world.fullscreen};
    for (const Mode mode : all_modes) {
        if (const auto lend = rules_of(mode).lend) before.give_back.push_back(lend(world));
    }
}

struct Handler {
    World& world;
    State& show = show_of(world);

    void operator()(const Begin& begin) const {
        if (!begin.script && !begin.loops) return (*this)(begin_of(built_in_show_text()));
        if (!world.showing) borrow_stage(world);
        world.showing = world.presenter = world.fullscreen = true;
        show.loops = begin.loops;
        show.has_visitor = false;
        world.seconds_untouched = visitor_gone_after;  // whoever began it is no visitor
        show.script = begin.script;
        show.code = begin.code;
        go_to(world, 0);
    }
    void operator()(Next /*next*/) const {
        if (!world.showing || std::exchange(world.blank, false)) return;
        const auto& playback = world.stage().playback;
        const bool paused =
            show.cues.empty() && playback && !playback->playing && !world.stage().at_end();
        if (std::exchange(show.holds, false) && paused) return execute(world, Play{});
        go_to(world, show.number + 1);
    }
    void operator()(Previous /*previous*/) const {
        if (world.showing && !std::exchange(world.blank, false)) go_to(world, show.number - 1);
    }
    void operator()(GoTo go) const {
        if (world.showing) go_to(world, go.scene);
    }

    void operator()(Leave /*leave*/) const {
        if (!world.showing) return;
        world.jobs.drop_all_but_saves();
        const Borrowed before = std::exchange(show, {}).before;
        for (const Finish& give_back : before.give_back) give_back(world);
        world.showing = false;
        world.auto_speed = before.auto_speed;
        world.mode = before.mode;
        world.view = before.view;
        world.preferences.speed = world.saved_preferences.speed = before.speed;
        world.fullscreen = before.fullscreen;
        world.presenter = world.blank = world.spotlight = false;
    }
};

}  // namespace

void carry_out(World& world, const Command& command) {
    std::visit(Handler{world}, command);
}

}  // namespace skerry::game::show
