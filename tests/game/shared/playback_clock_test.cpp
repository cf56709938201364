#include <doctest/doctest.h>

#include "shared/playback.hpp"

namespace skerry::game {
namespace {

Playback short_playback() {
    const StepQueue steps{{StepKind::Add, {0, 0}}, {StepKind::Backtrack, {0, 0}}};
    return {Replay(std::make_shared<Recording>(GridSize{1, 1}, steps, Verdict{Outcome::Fail}))};
}

TEST_CASE("the clock runs on through the ending, even if the speed changes, and then stops") {
    Playback playback = short_playback();
    while (playback.playing) playback.advance(0.01, 6);
    int frames = 0;
    for (; playback.moving(); ++frames) playback.advance(0.01, frames < 50 ? 6 : fastest_speed);
    CHECK(frames * 0.01 == doctest::Approx(ending_seconds).epsilon(0.02));
}

TEST_CASE("a pause brings the last step to rest, and playing on does not repeat it") {
    Playback playback = short_playback();
    while (playback.replay.position() == 0) playback.advance(0.01, 4);
    CHECK(playback.clock.seconds_since(1) < 0.02F);
    playback.playing = false;
    playback.advance(0.01, 4);
    playback.playing = true;
    playback.advance(0.01, 4);
    CHECK(playback.clock.seconds_since(1) > ending_seconds);
}

TEST_CASE("a result is shown with its ending over and no flash left") {
    Playback playback = short_playback();
    playback.show_result();
    playback.advance(0.01, fastest_speed);
    CHECK_FALSE(playback.moving());
    CHECK(playback.clock.seconds_since(2) > ending_seconds);
    CHECK(flashes_at(playback.replay, playback.clock).empty());
}

}  // namespace
}  // namespace skerry::game
