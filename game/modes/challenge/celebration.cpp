#include "modes/challenge/celebration.hpp"

#include "challenge/catalog.hpp"
#include "modes/challenge/advice.hpp"
#include "modes/challenge/play.hpp"
#include "modes/challenge/voyage.hpp"
#include "shared/effects.hpp"

namespace skerry::game::challenge_mode {
namespace {

/// Wakes the waves, whose clock would otherwise stand still.
double now_on_waves(World& world) {
    world.seconds_untouched = 0;
    return world.wave_seconds;
}

std::optional<Milestone> milestone_reached(const State& state) {
    const std::optional<std::size_t> chapter = chapter_of(state.current);
    if (!chapter || !is_all_won(chapter_records(state, *chapter))) return std::nullopt;
    return Milestone{*chapter, !state.level().expert && is_all_won(campaign_records(state)),
                     state.current};
}

void land_medal(World& world) {
    world.say(medal_greeting(challenge_of(world)));
    world.edit_sound.make(Sound::Success);
    for (const Cell pit : challenge_of(world).pits) start_sparkle(world, pit);
}

}  // namespace

float seconds_since(const World& world, double moment) {
    return world.preferences.reduced_motion ? 3600
                                            : static_cast<float>(world.wave_seconds - moment);
}

void celebrate(World& world, challenge::Medal before) {
    State& state = challenge_of(world);
    if (const auto reached = milestone_reached(state); reached && before == challenge::Medal::None)
        state.milestones_due.push_back(*reached);
    if (world.preferences.reduced_motion) return land_medal(world);
    state.celebration = {Replay(state.result->finished.shared_recording()), now_on_waves(world)};
}

PlaybackClock struggle_clock(const World& world) {
    const Celebration& celebration = challenge_of(world).celebration.value();
    const double pace =
        std::max(celebration.struggle.recording().size(), 1) / double{struggle_seconds};
    return {pace * seconds_since(world, celebration.began), pace};
}

void advance_celebration(World& world) {
    State& state = challenge_of(world);
    if (!state.celebration) return;
    Celebration& celebration = *state.celebration;
    const double steps = celebration.struggle.recording().size();
    celebration.struggle.seek(static_cast<int>(std::min(struggle_clock(world).steps, steps)));
    const float seconds = seconds_since(world, celebration.began);
    if (seconds >= struggle_seconds && !std::exchange(celebration.has_landed, true)) {
        land_medal(world);
    }
    if (seconds < struggle_seconds + landing_seconds) return;
    state.celebration.reset();
    if (state.has_news()) show_milestone(world);
}

const Replay& run_shown(const World& world) {
    const State& state = challenge_of(world);
    if (const Replay* const replay = world.stage(Mode::Challenge).replay()) return *replay;
    return state.celebration ? state.celebration->struggle : state.result->finished;
}

void show_milestone(World& world) {
    State& state = challenge_of(world);
    if (world.presenter) return;
    if (state.has_news()) {
        state.milestone = state.milestones_due.front();
        state.milestones_due.erase(state.milestones_due.begin());
    } else if (is_all_won(campaign_records(state))) {
        state.milestone = Milestone{.ends_campaign = true};
    }
    if (!state.milestone) return;
    show_screen(world, Screen::Milestone);
    state.milestone->shown_at = now_on_waves(world);
    world.notice.reset();
}

}  // namespace skerry::game::challenge_mode
