#include "maze/draw/maze_runner.hpp"

#include <algorithm>
#include <cmath>

#include "draw/motion.hpp"

namespace skerry {
namespace {

void face(Runner& runner, Cell from, Cell to) {
    runner.pose.faces_left = to.col < from.col;
    runner.pose.gaze = 0.7F * static_cast<float>(std::clamp(to.row - from.row, -1, 1));
}

Runner cheering(Cell goal, float along) {
    const float jump = arched(std::fmod(3 * along, 1.F));
    return {.cell = goal,
            .lift = 0.35F * jump,
            .pose = {.gaze = -0.4F, .wings = 0.75F + 0.25F * jump, .happy = true},
            .cheer = along};
}

void hop(Runner& runner, Cell from, float along, float height) {
    const Point back{static_cast<float>(from.col - runner.cell.col),
                     static_cast<float>(from.row - runner.cell.row)};
    if (std::abs(back.x) + std::abs(back.y) != 1) return;
    const float air = arched(along) * height;
    runner.offset = back * (1 - eased(along));
    runner.lift = 0.3F * air;
    runner.pose.wings = 0.6F * air;
    runner.pose.stretch = 0.1F * air;
    runner.pose.lean = 0.22F * air;
}

/// Where the puffin stood before the last step.
Cell cell_before(const Replay& replay, Step last) {
    if (last.kind() == StepKind::Add && last.link()) return neighbour(last.cell(), *last.link());
    if (last.kind() == StepKind::Backtrack || replay.position() < 2) return last.cell();
    return replay.recording()[replay.position() - 2].cell();
}

std::optional<Runner> running(const Replay& replay, PlaybackClock clock, bool reduced_motion) {
    const auto last = replay.last_step();
    if (!last) return std::nullopt;
    const auto stack = replay.stack();
    Runner runner{stack.empty() ? last->cell() : replay.recording()[stack.back()].cell()};
    if (clock.is_turbo()) return runner;
    const Cell from = cell_before(replay, *last);
    face(runner, from, runner.cell);
    if (undoes(last->kind())) runner.pose.worry = 0.4F;
    if (reduced_motion) return runner;
    const auto step_seconds = static_cast<float>(1 / clock.steps_per_second);
    const float along = progress_of(clock.seconds_since(replay.position()), 0,
                                    std::min(0.34F, 0.85F * step_seconds));
    // Quick hops flatten into a run, which is easier on the eye.
    hop(runner, from, along, std::min(1.F, 6 * step_seconds));
    return runner;
}

Runner walking(const MazePicture& picture) {
    const Cell cell = picture.walk.back();
    if (std::ranges::find(picture.goals, cell) != picture.goals.end()) {
        return cheering(cell, 1);
    }
    Runner runner{cell};
    if (picture.walk.size() > 1) face(runner, picture.walk[picture.walk.size() - 2], cell);
    return runner;
}

}  // namespace

std::optional<Runner> runner_of(const MazePicture& picture) {
    const Replay* const replay = picture.replay;
    if (replay != nullptr && !replay->at_end())
        return running(*replay, picture.clock, picture.reduced_motion);
    if (replay == nullptr || picture.carver != nullptr || picture.route == nullptr) {
        return picture.walk.empty() ? std::nullopt : std::optional(walking(picture));
    }
    const float along = progress_of(picture.clock.seconds_since(replay->position()), 0, 1.4F);
    return cheering(picture.route->end(), picture.reduced_motion ? 1 : along);
}

}  // namespace skerry
