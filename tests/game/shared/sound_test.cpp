#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <vector>

#include "game/play.hpp"
#include "island/ocean_file.hpp"
#include "modes/island/commands.hpp"
#include "shared/sound/listener.hpp"
#include "shared/sound/synth.hpp"

namespace skerry::game {
namespace {

constexpr std::size_t samples_a_frame = Synth::sample_rate / 60;

/// One cue a frame, and then `seconds` of none.
std::vector<float> samples_of(const std::vector<Cue>& cues, std::size_t seconds = 3) {
    Synth synth;
    std::vector<float> samples((cues.size() + 60 * seconds) * samples_a_frame);
    for (std::size_t frame = 0; frame * samples_a_frame < samples.size(); ++frame) {
        if (frame < cues.size()) synth.play(cues[frame]);
        synth.render(std::span(samples).subspan(frame * samples_a_frame, samples_a_frame));
    }
    return samples;
}

/// A click is a corner in the wave.
float sharpest_corner(const std::vector<float>& samples) {
    float sharpest = std::abs(samples[0]);
    for (std::size_t at = 2; at < samples.size(); ++at) {
        sharpest =
            std::max(sharpest, std::abs(samples[at] - 2 * samples[at - 1] + samples[at - 2]));
    }
    return sharpest;
}

/// In hertz, near enough, from how steep the wave is for its height.
double mean_pitch(const std::vector<float>& samples) {
    double slopes = 0;
    double heights = 0;
    for (std::size_t at = 1; at < samples.size(); ++at) {
        slopes += std::pow(samples[at] - samples[at - 1], 2);
        heights += std::pow(samples[at], 2);
    }
    return std::sqrt(slopes / heights) * Synth::sample_rate / 6.283;
}

TEST_CASE("every sound is heard, has no click, and dies away") {
    for (const Sound sound : {Sound::Add, Sound::Backtrack, Sound::Pit, Sound::Seed, Sound::Success,
                              Sound::Fail, Sound::TooComplex}) {
        CAPTURE(sound);
        const std::vector<float> samples = samples_of({{sound, 30}});
        CHECK(std::ranges::max(samples) > 0.08F);
        CHECK(std::ranges::max(samples) < 0.7F * Synth::loudest);
        CHECK(sharpest_corner(samples) < (sound == Sound::Backtrack ? 0.05F : 0.01F));
        CHECK(samples.back() == 0);
    }
}

TEST_CASE("a deeper call plops higher, and the deepest is still easy on the ear") {
    double last = 200;
    for (const int depth : {1, 20, 100, 500, 5000}) {
        const double pitch = mean_pitch(samples_of({{Sound::Add, depth}}, 1));
        CHECK(pitch > last);
        last = pitch;
    }
    CHECK(last < 2000);
}

TEST_CASE("a step in every frame is thinned to a trickle, and a tune still plays") {
    Synth synth;
    std::vector<float> frame(samples_a_frame);
    int played = 0;
    for (int depth = 0; depth < 60; ++depth) {
        played += synth.play({Sound::Add, depth}) ? 1 : 0;
        synth.render(frame);
    }
    CHECK(played >= 5);
    CHECK(played <= 8);
    CHECK(synth.play({Sound::Success}));
    CHECK_FALSE(synth.play({Sound::Success}));
}

TEST_CASE("no rush of sounds clicks or clips") {
    Random random(8);
    std::vector<Cue> cues(180);
    for (Cue& cue : cues)
        cue = {static_cast<Sound>(random.below(7)), static_cast<int>(random.below(5000))};
    const std::vector<float> samples = samples_of(cues);
    CHECK(sharpest_corner(samples) < 0.05F);
    CHECK(std::ranges::max(samples) < Synth::loudest);
    CHECK(std::ranges::min(samples) > -Synth::loudest);
    CHECK(samples.back() == 0);
}

struct Hearing {
    explicit Hearing(const char* board) {
        listener.hear(world);
        after(island_mode::LoadBoard{island::parse_ocean(board)});
    }
    std::optional<Cue> after(const Command& command) {
        test::send(world, {command});
        return listener.hear(world);
    }

    World world{1};
    Listener listener;
};

TEST_CASE("steps plop and splash at their depth, and the ending has its tune once") {
    Hearing game("target: 5\nrule: tip\n\n..S..\n");
    CHECK(game.after(Action::Start) == std::nullopt);
    CHECK(game.after(Transport::StepForward) == Cue{Sound::Add, 1});
    CHECK(game.after(Transport::StepForward) == Cue{Sound::Add, 2});
    CHECK(game.after(Transport::StepForward) == Cue{Sound::Backtrack, 1});
    CHECK(game.after(Stir{}) == std::nullopt);
    const Outcome outcome = game.world.stage().replay()->recording().verdict().outcome;
    REQUIRE(outcome == Outcome::Fail);
    CHECK(game.after(Transport::ToEnd) == Cue{Sound::Fail});
    CHECK(game.after(Stir{}) == std::nullopt);
    game.after(Mode::Lab);
    CHECK(game.after(Mode::Island) == std::nullopt);
}

TEST_CASE("a run that plays to its end has a tune at any speed, and a shown result has none") {
    Hearing game("target: 5\n\nS.....\n");
    game.after(Action::Start);
    game.world.stage().playback->show_result();
    CHECK(game.listener.hear(game.world) == std::nullopt);

    for (const int speed : {fastest_plain_speed, fastest_speed}) {
        game.after(SetSpeed{speed});
        game.after(Transport::TogglePlay);
        test::let_pass(game.world, 0.1);
        CHECK(game.listener.hear(game.world) == Cue{Sound::Success});
    }
}

TEST_CASE("painting a pit and planting the seed plop, unless nothing changes") {
    Hearing game("target: 3\n\nS.....\n");
    const island_mode::Paint paint{{0, 5}, {0, 5}};
    CHECK(game.after(paint) == Cue{Sound::Pit});
    CHECK(game.after(paint) == std::nullopt);
    CHECK(game.after(island_mode::PlaceSeed{{0, 1}}) == Cue{Sound::Seed});
}

}  // namespace
}  // namespace skerry::game
