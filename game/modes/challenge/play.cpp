#include "modes/challenge/play.hpp"

#include <fmt/core.h>

#include "modes/challenge/analysis_jobs.hpp"
#include "modes/challenge/celebration.hpp"
#include "modes/challenge/records.hpp"
#include "modes/island/runs.hpp"
#include "shared/effects.hpp"
#include "shared/transport.hpp"

namespace skerry::game::challenge_mode {
namespace {

using challenge::PitLayout;

constexpr Lane preparing_replay{"Preparing the replay"};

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
        return world.say(is_free ? "No pits are left. Drag one here, or pick one to take it back."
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

/// A try is a layout that spends the budget or sets a new best.
void count_try(State& state, bool is_best) {
    Record& record = state.records[state.current];
    std::vector<challenge::Medal>& tries = record.notes.tries;
    const bool began_uncounted = tries.empty() && !record.best_pits.empty();
    const bool is_over = record.medal() == challenge::Medal::Perfect ||
                         tries.size() >= challenge::most_tries_counted;
    if (began_uncounted || is_over || (!is_best && state.pits_left() > 0)) return;
    tries.push_back(state.medal());
    if (is_best) record.notes.best_try = static_cast<int>(tries.size());
}

}  // namespace

Result result_of(const challenge::Level& level, std::span<const Cell> pits) {
    challenge::Score score = challenge::score(level, pits);
    challenge::TrapReport report = challenge::find_trap(level, pits, score.run);

    Replay finished(std::make_shared<Recording>(level.board.ocean.size(),
                                                std::move(score.run.steps), score.run.verdict));
    finished.seek(finished.recording().size());
    return {std::move(finished), std::move(score.run.island), std::move(report), score.points,
            score.why_no_points};
}

void show_screen(World& world, Screen screen) {
    State& state = challenge_of(world);
    const Screen before = std::exchange(state.screen, screen);
    stop_watching(world);
    if (screen == before) return;
    if (before == Screen::Milestone) state.milestone.reset();
    if (screen != Screen::Play) world.controls_open = false;  // it needs the room
    state.grab.reset();
    state.editor.stroke.reset();
    Stage& stage = world.stage(Mode::Challenge);
    stage.pointer.reset();
    stage.camera = {};
    stage.entities = {};
}

void open_record(World& world, std::size_t index) {
    State& state = challenge_of(world);
    if (!state.pits.empty()) state.records[state.current].left_with = state.pits;
    state.current = index;
    show_screen(world, Screen::Play);
    if (std::exchange(state.records[index].is_deleted, false)) save_record(world, index);
    state.pits =
        std::exchange(state.records[index].left_with, {}).value_or(state.record().best_pits);
    challenge::Score bare = challenge::score(state.level(), {});
    state.bare_points = bare.points;
    state.bare_island = std::move(bare.run.island);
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
    state.result = result_of(state.level(), state.pits);
    // The last worths stay up for a moment, and must not outshine the new score.
    for (auto& [pit, worth] : state.worths)
        worth = std::min(worth, state.result->points.value_or(0));
    state.worths_are_stale = state.is_struggle();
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
    const bool is_best = points && points > to_beat;
    const challenge::Medal before = record.medal();
    count_try(state, is_best);
    if (is_best) take_in(state, {record.level, state.pits, *points, state.result->island});
    if (is_best || !record.notes.tries.empty()) save_record(world, state.current);
    if (record.medal() > before) return celebrate(world, before);
    if (is_best && to_beat <= record.notes.mark && points > record.notes.mark &&
        record.notes.mark > 0) {
        world.say("You have beaten the mark. Share your result to send one back.");
    }
}

void touch_pits(World& world, const BoardPointer& touch) {
    State& state = challenge_of(world);
    const Cell cell = touch.point.cell();
    if (touch.phase == BoardPointer::Phase::Press) {
        state.grab.reset();
        const bool was_hidden = state.screen != Screen::Play && !world.presenter;
        const bool was_watching = world.stage().playback.has_value();
        show_screen(world, Screen::Play);
        // The first click on a replay only puts it away, since it hid what the click would change.
        if (was_hidden || was_watching) return;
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
    state.celebration.reset();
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
    State& state = challenge_of(world);
    state.celebration.reset();
    const bool is_editing = state.screen == Screen::Editor;
    world.stage(Mode::Challenge)
        .change_board((is_editing ? state.editor.ocean : state.level().board.ocean).size());
}

}  // namespace skerry::game::challenge_mode
