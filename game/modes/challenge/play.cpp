#include "modes/challenge/play.hpp"

#include <fmt/core.h>

#include "modes/challenge/advice.hpp"
#include "modes/challenge/analysis_jobs.hpp"
#include "modes/challenge/records.hpp"
#include "modes/island/runs.hpp"
#include "shared/effects.hpp"
#include "shared/transport.hpp"

namespace skerry::game::challenge_mode {
namespace {

using challenge::PitLayout;

constexpr Lane preparing_replay{"Preparing the replay"};

int deepest_dead_end(const StepQueue& steps) {
    int cells = 1;
    int deepest = 0;
    for (const Step step : steps) {
        if (step.kind() == StepKind::Add) {
            ++cells;
        } else {
            deepest = std::max(deepest, cells--);
        }
    }
    return deepest;
}

void take_back(World& world, std::size_t pit) {
    PitLayout pits = challenge_of(world).pits;
    pits.erase(pits.begin() + static_cast<std::ptrdiff_t>(pit));
    set_pits(world, std::move(pits));
}

void press_cell(World& world, Cell cell, bool secondary) {
    State& state = challenge_of(world);
    PitLayout pits = state.pits;
    if (const auto found = std::ranges::find(pits, cell); found != pits.end()) {
        state.grab = {static_cast<std::size_t>(found - pits.begin()), cell, true};
        return;
    }
    if (secondary) return;
    // With a single pit there is no doubt which one to move.
    if (state.level().budget() == 1) pits.clear();
    if (const auto reason = challenge::why_no_pit(state.level(), pits, cell)) {
        const bool is_free = !challenge::why_no_pit(state.level(), {}, cell);
        return world.say(is_free ? "No pits are left. Drag one here, or click one to take it back."
                                 : fmt::format("No pit can go there: {}.", *reason));
    }
    pits.push_back(cell);
    set_pits(world, std::move(pits));
    state.grab = {state.pits.size() - 1, cell, false};
    start_ripple(world, cell);
    world.edit_sound.make(Sound::Pit);
}

void drag_to(State& state, Cell cell) {
    Grab& grab = *state.grab;
    const bool is_home = cell == state.pits[grab.pit];
    grab.is_click = grab.is_click && is_home;
    const bool is_free = std::ranges::count(state.pits, cell) == 0 &&
                         !challenge::why_no_pit(state.level(), {}, cell);
    if (is_home || is_free) grab.wanted = cell;
}

void celebrate(World& world, challenge::Medal before) {
    const State& state = challenge_of(world);
    if (state.record().medal() <= before) return;
    world.say(medal_greeting(state));
    start_sparkle(world, state.pits.back());
}

}  // namespace

void open_record(World& world, std::size_t index) {
    State& state = challenge_of(world);
    if (!state.pits.empty()) state.records[state.current].left_with = state.pits;
    state.current = index;
    state.screen = Screen::Play;
    state.pits =
        std::exchange(state.records[index].left_with, {}).value_or(state.record().best_pits);
    state.bare_points = challenge::points_of(state.level(), {});
    state.history = {};
    state.worths.clear();
    state.histogram.reset();
    state.hint = {};
    state.hint_stage = challenge::HintStage::None;
    world.stage(Mode::Challenge).camera = {};
    world.jobs.drop(finding_level);
    rescore(world);
    draw_up_histogram(world);
    if (!state.level().best) prove_best(world);
}

void set_pits(World& world, PitLayout pits) {
    State& state = challenge_of(world);
    state.has_begun = true;
    if (pits == state.pits) return;
    state.history.remember(std::exchange(state.pits, std::move(pits)), world.gesture);
    rescore(world);
}

void rescore(World& world) {
    State& state = challenge_of(world);
    const challenge::Level& level = state.level();
    challenge::Score score = challenge::score(level, state.pits);
    Grid<int> wasted = challenge::wasted_steps(level, score.run);
    const int deepest = deepest_dead_end(score.run.steps);
    Replay finished(
        std::make_shared<Recording>(wasted.size(), std::move(score.run.steps), score.run.verdict));
    finished.seek(finished.recording().size());
    state.result = {std::move(finished), std::move(wasted), deepest, score.points,
                    score.why_no_points};
    state.worths_are_stale = true;
    state.grab.reset();
    world.jobs.drop(hinting);
    stop_watching(world);
}

void claim_score(World& world) {
    State& state = challenge_of(world);
    const Record& record = state.record();
    const std::optional<int> points = state.result->points;
    const std::optional<int> to_beat =
        record.best_pits.empty() ? state.bare_points : record.best_points;
    if (!points || points <= to_beat) return;
    const challenge::Medal before = record.medal();
    save_record(world, take_in(state, {record.level, state.pits, *points}));
    celebrate(world, before);
}

void touch_pits(World& world, const BoardPointer& touch) {
    State& state = challenge_of(world);
    const Cell cell = touch.point.cell();
    if (touch.phase == BoardPointer::Phase::Press) {
        state.grab.reset();
        const bool was_hidden = std::exchange(state.screen, Screen::Play) != Screen::Play;
        if (was_hidden && !world.presenter) return;
        // The first click on a replay only puts it away, since it hid what the click would change.
        if (world.stage().playback) return stop_watching(world);
        return press_cell(world, cell, touch.secondary);
    }
    if (!state.grab) return;
    if (touch.phase == BoardPointer::Phase::Drag) return drag_to(state, cell);
    state.grab->is_click ? take_back(world, state.grab->pit) : follow_grab(world);
    state.grab.reset();
    claim_score(world);
}

void follow_grab(World& world) {
    State& state = challenge_of(world);
    const std::optional<Grab> grab = state.grab;
    if (!grab) return;
    PitLayout pits = state.pits;
    pits[grab->pit] = grab->wanted;
    set_pits(world, std::move(pits));
    state.grab = grab;
}

void watch(World& world) {
    State& state = challenge_of(world);
    state.screen = Screen::Play;
    state.has_begun = true;
    world.jobs.start(
        preparing_replay,
        [board = island::with_pits(state.level().board, state.pits)](Progress& progress) -> Finish {
            return [performance = island_mode::perform(board, progress)](World& later) {
                play_run(later, Mode::Challenge, performance.recording, performance.narrator);
            };
        });
}

void stop_watching(World& world) {
    world.jobs.drop(preparing_replay);
    world.stage(Mode::Challenge).change_board(challenge_of(world).level().board.ocean.size());
}

}  // namespace skerry::game::challenge_mode
