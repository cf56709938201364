#include "modes/challenge/editor.hpp"

#include <algorithm>

#include "challenge/best.hpp"
#include "challenge/fairness.hpp"
#include "core/error.hpp"
#include "core/text.hpp"
#include "island/ocean_file.hpp"
#include "modes/challenge/advice.hpp"
#include "modes/challenge/play.hpp"
#include "modes/challenge/records.hpp"
#include "shared/strokes.hpp"

namespace skerry::game::challenge_mode {
namespace {

using challenge::Goal;
using island::Ocean;
using island::Terrain;

/// No press of the mouse has this number, so a title is undone whole and not letter by letter.
constexpr Gesture typing_title = 0;

/// Whatever was known about the level before is out of date.
void draft_changed(World& world) {
    State& state = challenge_of(world);
    Editor& editor = state.editor;
    world.jobs.drop(proving_draft);
    editor.proof.reset();
    editor.needs_proof = true;
    if (state.draft.goal != Goal::Landfall && editor.brush == Brush::Finish)
        editor.brush = Brush::Rocks;
    if (state.screen != Screen::Editor) return;
    challenge::Level level = draft_level(state);
    if (lacks_finish(state)) level.board.goal = Goal::Struggle;
    editor.bare = result_of(level, {});
    stop_watching(world);
}

/// The seed goes in the middle if it has no place, and a finish that has none is dropped.
Ocean made_sound(Ocean ocean) {
    if (!ocean.seed) {
        ocean.seed = ocean.size().centre();
        ocean.terrain[*ocean.seed] = Terrain::Water;
    }
    if (ocean.finish && (ocean.finish == ocean.seed || !ocean.is_water(*ocean.finish)))
        ocean.finish.reset();
    return ocean;
}

void paint_rocks(Editor& editor, Ocean& ocean, const BoardPointer& touch) {
    const Cell cell = touch.point.cell();
    const bool is_press = touch.phase == BoardPointer::Phase::Press;
    // A stroke that starts on rock clears it, so that a finger needs no second button.
    if (is_press)
        editor.stroke = ocean.is_water(cell) && !touch.secondary ? Terrain::Pit : Terrain::Water;
    for (const Cell crossed :
         cells_between(is_press ? cell : touch.previous.cell(), cell, ocean.size())) {
        if (crossed != ocean.seed) ocean.terrain[crossed] = editor.stroke.value();
    }
}

Proof proof_of(challenge::Level level, std::uint64_t work_limit, Progress& progress) {
    level.best = challenge::find_best(level, progress, {1, work_limit});
    Proof proof{*level.best, result_of(level, level.best->pits)};
    if (!level.best->proven || level.best->pits.empty()) return proof;
    if (level.goal() == Goal::Struggle) {
        const challenge::Best climbed = challenge::climb(level, progress);
        proof.climbed_to = challenge::medal_for(level, climbed.points);
        proof.is_clean = challenge::is_clean(level);
    } else {
        proof.answers = challenge::count_answers(level, progress, {1, work_limit});
    }
    return proof;
}

}  // namespace

Ocean first_draft_ocean() {
    return island::parse_ocean(
               "##......##\n"
               "#........#\n"
               "....##....\n"
               "....##....\n"
               "..........\n"
               "..S.......\n"
               "#........#\n"
               "##......##\n")
        .ocean;
}

challenge::Level draft_level(const State& state) {
    island::Board board{.ocean = state.editor.ocean,
                        .settings = {.target = state.draft.target},

                        .budget = state.draft.budget,
                        .goal = state.draft.goal};
    board.ocean.finish = board.finish();
    return {.board = std::move(board)};
}

challenge::Level finished_draft(const State& state) {
    if (lacks_finish(state)) refuse("a landfall needs a finish: place one on open water");
    challenge::Level level = challenge::make_level(draft_level(state).board);
    level.board.title = own_title(state.draft.title);
    return level;
}

bool lacks_finish(const State& state) {
    return state.draft.goal == Goal::Landfall && !state.editor.ocean.finish;
}

std::string own_title(std::string_view typed) {
    // Apart, since GCC 14 frees the board's ocean twice if an initialiser throws.
    const std::string title = parse_title(typed, "the title");
    const island::Board named{.title = title};
    if (challenge::daily_date(named)) refuse("that title belongs to a daily level");
    return named.title;
}

void open_editor(World& world) {
    State& state = challenge_of(world);
    state.has_begun = true;
    if (state.screen == Screen::Editor) return;
    show_screen(world, Screen::Editor);
    draft_changed(world);
}

void edit_board(World& world, const island::Board& board) {
    const int budget = board.budget.value_or(challenge_of(world).draft.budget);
    replace_draft(world, {board.title, budget, board.settings.target, board.goal}, board.ocean);
    open_editor(world);
}

void replace_draft(World& world, Draft draft, Ocean ocean) {
    State& state = challenge_of(world);
    Editor& editor = state.editor;

    draft.budget = std::clamp(draft.budget, 1, challenge::max_budget);
    draft.target = std::clamp(draft.target, 1, island::max_depth);
    ocean = made_sound(std::move(ocean));
    const Draft& old = state.draft;
    const bool is_same_puzzle =
        ocean == editor.ocean && Draft{old.title, draft.budget, draft.target, draft.goal} == old;
    if (is_same_puzzle && draft.title == old.title) return;
    editor.history.remember({std::exchange(state.draft, std::move(draft)),
                             std::exchange(editor.ocean, std::move(ocean))},
                            is_same_puzzle ? typing_title : world.gesture);
    ++state.draft_edits;
    if (!is_same_puzzle) draft_changed(world);
}

void set_draft(World& world, const Draft& draft) {
    State& state = challenge_of(world);
    replace_draft(world, draft, state.editor.ocean);
    if (lacks_finish(state)) state.editor.brush = Brush::Finish;
}

void resize_draft(World& world, GridSize size) {
    const State& state = challenge_of(world);
    Ocean ocean = state.editor.ocean;
    ocean.resize({std::clamp(size.rows, 1, island::max_ocean_extent),
                  std::clamp(size.cols, 1, island::max_ocean_extent)});
    replace_draft(world, state.draft, std::move(ocean));
}

void touch_draft(World& world, const BoardPointer& touch) {
    State& state = challenge_of(world);
    Editor& editor = state.editor;
    const Cell cell = touch.point.cell();
    const bool is_on_board = editor.ocean.size().contains(cell);
    if (touch.phase == BoardPointer::Phase::Release) return editor.stroke.reset();
    if (touch.phase == BoardPointer::Phase::Press) {
        editor.stroke = is_on_board ? std::optional(Terrain::Water) : std::nullopt;
    }
    if (!editor.stroke) return;

    Ocean ocean = editor.ocean;
    if (editor.brush == Brush::Rocks) {
        paint_rocks(editor, ocean, touch);
    } else if (ocean.is_water(cell) && cell != ocean.seed &&
               cell != draft_level(state).board.finish()) {
        (editor.brush == Brush::Seed ? ocean.seed : ocean.finish) = cell;
    } else if (touch.phase == BoardPointer::Phase::Press && !ocean.is_water(cell)) {
        world.say("The seed and the finish go on open water.");
    }
    if (ocean == editor.ocean) return;
    world.edit_sound.make(editor.brush == Brush::Rocks ? Sound::Pit : Sound::Seed);
    replace_draft(world, state.draft, std::move(ocean));
}

void choose_brush(World& world, Brush brush) {
    State& state = challenge_of(world);
    open_editor(world);
    Draft draft = state.draft;
    if (brush == Brush::Finish) draft.goal = Goal::Landfall;
    set_draft(world, draft);
    state.editor.brush = brush;
}

void act_on_draft(World& world, Action action) {
    State& state = challenge_of(world);
    Editor& editor = state.editor;
    if (!can_act_on_draft(state, action)) return;
    Editor::Step now{state.draft, editor.ocean};
    if (action == Action::Clear) {
        std::ranges::fill(now.ocean.terrain.values(), Terrain::Water);
        return replace_draft(world, now.draft, now.ocean);
    }
    action == Action::Undo ? editor.history.undo(now) : editor.history.redo(now);
    state.draft = now.draft;
    editor.ocean = now.ocean;
    ++state.draft_edits;
    draft_changed(world);
}

bool can_act_on_draft(const State& state, Action action) {
    switch (action) {
        case Action::Clear: return state.editor.ocean.pit_count() > 0;
        case Action::Undo: return state.editor.history.can_undo();
        case Action::Redo: return state.editor.history.can_redo();
        default: return false;
    }
}

void prove_draft(World& world, Effort effort) {
    constexpr std::uint64_t brief_work = 4'000'000;
    State& state = challenge_of(world);
    state.editor.needs_proof = false;
    if (lacks_finish(state)) return;
    const std::uint64_t work = effort == Effort::Brief ? brief_work : challenge::default_work_limit;
    world.jobs.start(proving_draft,
                     [level = draft_level(state), work](Progress& progress) -> Finish {
                         return [proof = proof_of(level, work, progress)](World& later) {
                             challenge_of(later).editor.proof = proof;
                         };
                     });
}

void follow_draft(World& world) {
    const State& state = challenge_of(world);
    if (state.screen == Screen::Editor && state.editor.needs_proof && !state.editor.stroke) {
        prove_draft(world, Effort::Brief);
    }
}

void make_level_of_draft(World& world) {
    State& state = challenge_of(world);
    challenge::Level level = finished_draft(state);
    const std::optional<Proof>& proof = state.editor.proof;
    if (proof && proof->best.proven) level.best = proof->best;

    const std::size_t known = state.records.size();
    const std::size_t index = take_in(state, {level});
    const bool was_deleted = state.records[index].is_deleted;
    state.has_begun = true;
    world.jobs.drop(proving_draft);
    open_record(world, index);
    if (was_deleted) rename_record(world, index, level.board.title);
    save_record(world, index);
    if (index < known && !was_deleted)
        return world.say("You have this very level already, so here it is.");
    if (level.best) world.say(search_report(level));
}

}  // namespace skerry::game::challenge_mode
