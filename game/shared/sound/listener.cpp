#include "shared/sound/listener.hpp"

#include <utility>

namespace skerry::game {
namespace {

Sound tune_for(Outcome outcome) {
    if (outcome == Outcome::Success) return Sound::Success;
    return outcome == Outcome::Fail ? Sound::Fail : Sound::TooComplex;
}

/// For a playhead that has just come to where it is.
std::optional<Cue> cue_of(const Stage& stage) {
    const Replay& replay = *stage.replay();
    if (replay.at_end()) {
        // A result that was shown at once, as it is after each edit, stands still.
        if (!stage.playback->moving()) return std::nullopt;
        return Cue{tune_for(replay.recording().verdict().outcome)};
    }
    const std::optional<Step> step = replay.last_step();
    if (!step) return std::nullopt;
    // Algorithms without a stack have no depth, so they rise with their progress.
    const bool has_stack = stage.narrator != nullptr || !replay.stack().empty();
    return Cue{undoes(step->kind()) ? Sound::Backtrack : Sound::Add,
               has_stack ? static_cast<int>(replay.stack().size())
                         : static_cast<int>(100.0 * replay.position() / replay.recording().size())};
}

}  // namespace

std::optional<Cue> Listener::hear(const World& world) {
    const Replay* const replay = world.stage().replay();
    const auto recording = replay != nullptr ? replay->shared_recording() : nullptr;
    const int position = replay != nullptr ? replay->position() : 0;
    const bool same_mode = std::exchange(mode_, world.mode) == world.mode;
    const bool edited =
        std::exchange(edit_count_, world.edit_sound.count) != world.edit_sound.count;
    const bool new_run = std::exchange(recording_, recording).lock() != recording;
    const bool stepped = std::exchange(position_, position) != position;

    if (!same_mode) return std::nullopt;
    if (edited) return Cue{world.edit_sound.sound};
    return replay != nullptr && (new_run || stepped) ? cue_of(world.stage()) : std::nullopt;
}

}  // namespace skerry::game
