#include "shared/transport.hpp"

#include "replay/calls.hpp"
#include "shared/mode_rules.hpp"

namespace skerry::game {
namespace {

void toggle_play(World& world) {
    Playback& playback = *world.stage().playback;
    if (playback.replay.at_end()) playback.seek(0);
    playback.playing = !playback.playing;
    hurry_long_run(world, world.stage());
}

/// Where a move leads, or why it leads nowhere.
std::variant<int, std::string_view> destination(const Stage& stage, Transport move) {
    const Replay& replay = *stage.replay();
    const Recording& recording = replay.recording();
    switch (move) {
        case Transport::ToStart: return 0;
        case Transport::StepBack: return replay.position() - 1;
        case Transport::StepForward: return replay.position() + 1;
        case Transport::NextBacktrack:
            if (const auto position = after_next_backtrack(replay)) return *position;
            return "There are no more backtracks in this run.";
        case Transport::StepOut:
            return after_return_of(recording,
                                   replay.stack().empty() ? no_step : replay.stack().back());
        case Transport::SkipDoomed: {
            const StepIndex call = stage.narrator ? stage.narrator->doomed_call(replay) : no_step;
            if (call != no_step) return after_return_of(recording, call);
            return "No call on the stack is doomed just now.";
        }
        default: return recording.size();
    }
}

}  // namespace

void hurry_long_run(const World& world, Stage& stage) {
    constexpr double longest_run_seconds = 20;
    if (!stage.playback) return;
    stage.playback->rush.reset();
    if (!world.auto_speed || world.showing) return;
    // A Too Complex run is played again to be looked at, and at that pace nothing could be seen.
    const Recording& recording = stage.replay()->recording();
    if (recording.is_finished() && recording.verdict().outcome == Outcome::TooComplex) return;
    stage.playback->hurry(recording.size(), longest_run_seconds, world.preferences.speed);
}

void play_run(World& world, Mode mode, std::shared_ptr<const Recording> recording,
              std::shared_ptr<const Narrator> narrator) {
    constexpr double too_complex_seconds = 1.2;
    Stage& stage = world.stage(mode);
    stage.play(std::move(recording), std::move(narrator));
    hurry_long_run(world, stage);
    const Recording& run = stage.replay()->recording();
    if (run.verdict().outcome != Outcome::TooComplex) return;
    stage.playback->hurry(run.size(), too_complex_seconds, world.preferences.speed);
    if (world.preferences.reduced_motion) stage.playback->seek(run.size());
}

void move_playhead(World& world, Transport move) {
    Stage& stage = world.stage();
    if (!stage.playback) {
        if (move == Transport::TogglePlay) rules_of(world.mode).act(world, Action::Start);
        return;
    }
    Playback& playback = *stage.playback;
    if (move == Transport::TogglePlay) return toggle_play(world);
    playback.playing = false;
    if (move == Transport::Pause) return;
    const auto next = destination(stage, move);
    if (const int* const position = std::get_if<int>(&next)) return playback.seek(*position);
    world.say(std::string(std::get<std::string_view>(next)));
}

}  // namespace skerry::game
