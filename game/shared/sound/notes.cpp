#include "shared/sound/notes.hpp"

#include <array>
#include <cmath>

namespace skerry::game {
namespace {

float above_middle_c(float semitones) {
    return 261.63F * std::exp2(semitones / 12);
}

/// Each call is the next note up a pentatonic scale, so that a run of backtracks is heard falling.
/// Thousands of calls would climb out of hearing, so the note sounds in two octaves at once, mixed
/// to centre on a pitch that rises ever more slowly.
std::vector<Note> at_depth(int depth, Note note) {
    constexpr std::array<float, notes_in_scale> pentatonic{0, 2, 4, 7, 9};
    const float degree = pentatonic[depth % notes_in_scale];
    const float centre = 5 + 4 * std::log1p(static_cast<float>(depth) / 10);
    const float lower = degree + 12 * std::floor((centre - degree) / 12);
    const float upper_share = (centre - lower) / 12;
    std::vector notes{note, note};
    notes[0].hertz = above_middle_c(lower);
    notes[0].loudness *= std::sqrt(1 - upper_share);
    notes[1].hertz = above_middle_c(lower + 12);
    notes[1].loudness *= std::sqrt(upper_share);
    return notes;
}

/// A bubble's pitch rises as it bursts.
std::vector<Note> plop(int depth) {
    return at_depth(depth, {.loudness = 0.13F, .fade = 0.055F, .bend = 0.65F});
}

std::vector<Note> splash(int depth) {
    std::vector<Note> notes =
        at_depth(depth, {.loudness = 0.07F, .fade = 0.06F, .bend = 1.5F, .bend_time = 0.025F});
    notes.push_back({Timbre::Spray, 900, 0.2F, 0.08F, 0, 3, 0.07F, 0.015F});
    return notes;
}

Note mallet(float semitones, float delay, float fade = 0.13F, float loudness = 0.14F) {
    return {Timbre::Mallet, above_middle_c(semitones), loudness, fade, delay};
}

/// Up a major chord, which then rings.
std::vector<Note> fanfare() {
    return {mallet(7, 0),
            mallet(12, 0.11F),
            mallet(16, 0.22F),
            mallet(19, 0.33F),
            mallet(16, 0.55F),
            mallet(24, 0.66F, 0.3F, 0.11F),
            mallet(19, 0.66F, 0.3F, 0.06F),
            mallet(0, 0.66F, 0.3F, 0.08F)};
}

/// Three steps down, and a last note that sags.
std::vector<Note> sigh() {
    Note last = mallet(0, 0.66F, 0.28F);
    last.bend = 1.12F;
    last.bend_time = 0.12F;
    return {mallet(10, 0), mallet(7, 0.22F), mallet(3, 0.44F), last};
}

/// Notes that tumble over each other, and thunder.
std::vector<Note> storm() {
    std::vector<Note> notes;
    float delay = 0;
    for (const float semitones : {12.F, 6.F, 13.F, 7.F, 14.F, 8.F, 15.F}) {
        notes.push_back(mallet(semitones, delay, 0.07F, 0.11F));
        delay += 0.075F;
    }
    notes.push_back(mallet(-6, delay, 0.28F, 0.1F));
    notes.push_back(mallet(0, delay, 0.28F, 0.08F));
    notes.push_back({Timbre::Spray, 130, 0.6F, 0.28F, delay, 5, 0.15F, 0.04F});
    return notes;
}

}  // namespace

std::vector<Note> notes_of(Cue cue) {
    switch (cue.sound) {
        case Sound::Add: return plop(cue.depth);
        case Sound::Backtrack: return splash(cue.depth);
        case Sound::Pit: return {{Timbre::Drop, above_middle_c(-3), 0.15F, 0.035F, 0, 1.8F}};
        case Sound::Seed:
            return {{Timbre::Drop, above_middle_c(7), 0.13F, 0.04F, 0, 0.6F},
                    {Timbre::Drop, above_middle_c(19), 0.08F, 0.06F, 0.06F, 0.7F}};
        case Sound::Success: return fanfare();
        case Sound::Fail: return sigh();
        case Sound::TooComplex: return storm();
    }
    return {};
}

}  // namespace skerry::game
