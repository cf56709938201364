#include "systems.hpp"

#include "core/error.hpp"
#include "modes/show/update.hpp"
#include "shared/effects.hpp"
#include "shared/mode_rules.hpp"

namespace skerry::game {
namespace {

void finish_jobs(World& world) {
    noting_refusals(world, [&] {
        while (const auto finish = world.jobs.take_finished()) {
            world.keeping.look_soon();
            (*finish)(world);
        }
    });
}

void advance_playhead(World& world, double seconds) {
    auto& playback = world.stage().playback;
    if (playback) playback->advance(seconds, world.preferences.speed);
}

void greet_ending(World& world) {
    Stage& stage = world.stage();
    if (!stage.at_end() || std::exchange(stage.ending_seen, true)) return;
    if (const auto run_ended = rules_of(world.mode).run_ended) run_ended(world);
}

void update_mode(World& world) {
    if (const auto update = rules_of(world.mode).update) update(world);
}

bool waves_move(const World& world) {
    constexpr double rest_after_seconds = 10;
    return !world.preferences.reduced_motion && world.stage().has_cells &&
           (world.showing || world.seconds_untouched < rest_after_seconds);
}

void move_waves(World& world, double seconds) {
    if (waves_move(world)) world.wave_seconds += seconds;
    world.seconds_untouched += seconds;
}

void remember_preferences(World& world) {
    const Preferences& chosen = world.preferences;
    if (world.showing) world.saved_preferences.speed = chosen.speed;  // a scene's, not the user's
    if (!world.folder || world.gesture || chosen == world.saved_preferences) return;
    try {
        save_preferences(*world.folder, std::exchange(world.saved_preferences, chosen), chosen);
    } catch (const InputError& error) {
        world.say(fmt::format("Settings are not being saved: {}", error.what()));
    }
}

}  // namespace

void simulate(World& world, double seconds) {
    // After a stall, carry on from where things were instead of lurching to catch up.
    seconds = std::min(seconds, 0.25);
    move_waves(world, seconds);
    world.jobs.advance(seconds);
    finish_jobs(world);
    show::direct(world, seconds);
    advance_playhead(world, seconds);
    greet_ending(world);
    update_mode(world);
    age_entities(world.stage().entities, static_cast<float>(seconds));
    remember_preferences(world);
    keep_changed_work(world, seconds);
}

void settle(World& world) {
    do {
        world.jobs.wait_for_all();
        simulate(world, 0);
    } while (!world.jobs.idle());
}

bool is_lively(const World& world) {
    const Stage& stage = world.stage();
    return (stage.playback && stage.playback->moving()) || !stage.entities.ripples.empty() ||
           !world.jobs.idle() || waves_move(world) || show::is_waiting(world) ||
           (world.folder && world.keeping.look_in);
}

void keep_everything(World& world) {
    world.gesture.reset();
    remember_preferences(world);
    keep_all_work(world);
}

void leave(World& world) {
    world.jobs.drop_all_but_saves();
    keep_everything(world);
    world.jobs.wait_for_saves();
    finish_jobs(world);
}

}  // namespace skerry::game
