#include "modes/island/update.hpp"

#include <fmt/core.h>

#include "core/text.hpp"
#include "island/island_at.hpp"
#include "island/share_code.hpp"
#include "modes/island/commands.hpp"
#include "modes/island/draw.hpp"
#include "modes/island/runs.hpp"
#include "modes/island/saving.hpp"
#include "replay/log.hpp"
#include "shared/effects.hpp"

namespace skerry::game::island_mode {
namespace {

using island::Terrain;

void act(World& world, Action action) {
    State& state = world.island;
    switch (action) {
        case Action::Enter: return;
        case Action::Start: return start_run(world);
        case Action::Reset:
            stop_run(world);
            world.stage().log_heading = reset_line;
            return;
        case Action::Clear:
            replace_board(world, {.settings = {.rng = state.board.settings.rng}});
            stop_run(world);
            state.past_runs.clear();
            state.pit_placement = false;
            world.stage().log_heading.clear();
            world.stage().camera = {};
            return world.say("Cleared. Undo (Ctrl+Z) brings the board back.");
        case Action::Undo:
            if (state.history.undo(state.board)) stop_run(world);
            return;
        case Action::Redo:
            if (state.history.redo(state.board)) stop_run(world);
            return;
        case Action::Roll: {
            island::Board board = state.board;
            board.settings.randomize = true;
            board.settings.rng = world.roll();
            return carry_out(world, LoadBoard{board, board.ocean.seed.has_value()});
        }
    }
}

bool can(const World& world, Action action) {
    const State& state = world.island;
    switch (action) {
        case Action::Start: return state.board.ocean.seed.has_value();
        case Action::Undo: return state.history.can_undo();
        case Action::Redo: return state.history.can_redo();
        default: return true;
    }
}

void press(World& world, const BoardPointer& touch, Cell cell) {
    State& state = world.island;
    const island::Ocean& ocean = state.board.ocean;
    const bool draws_line = touch.shift && state.line_start;
    state.brush.reset();
    if (!state.pit_placement && !touch.secondary && !draws_line) {
        if (ocean.is_water(cell)) return carry_out(world, PlaceSeed{cell});
        return world.say("The seed needs water. Allow Pit Placement (P) lets a click erase a pit.");
    }
    const Cell from = draws_line ? *state.line_start : cell;
    // A click flips its cell; a line continues whatever was last done at its start.
    const bool erases = ocean.is_water(from) == draws_line && from != ocean.seed;
    state.brush = erases && !touch.secondary ? Terrain::Water : Terrain::Pit;
    carry_out(world, Paint{from, cell, *state.brush});
    state.line_start = cell;
}

void touch_board(World& world, const BoardPointer& touch) {
    State& state = world.island;
    const Cell cell = touch.point.cell();
    const bool on_board = state.board.ocean.size().contains(cell);
    if (touch.phase == BoardPointer::Phase::Press) {
        if (on_board) press(world, touch, cell);
    } else if (touch.phase == BoardPointer::Phase::Release) {
        state.brush.reset();
    } else if (state.brush) {
        carry_out(world, Paint{touch.previous.cell(), cell, *state.brush});
        if (on_board) state.line_start = cell;
    } else if (state.board.ocean.is_water(cell) && touch.previous.cell() != cell) {
        carry_out(world, PlaceSeed{cell});
    }
}

void draw(Scene& scene, const BoardView& view, const World& world) {
    const State& state = world.island;
    draw_staged_island(scene, view, world, state.board);
    if (state.board.ocean.seed || state.pit_placement || state.board.ocean.pit_count() > 0) return;
    const Palette& palette = world.palette();
    const Rect sea = view.board_rect().clipped(view.viewport());
    const float unit = std::round(std::min(sea.width / 26, sea.height / 8));
    scene.add(ring(sea.centre(), 1.5F * unit, unit / 8, palette.paper));
    scene.add(ring(sea.centre(), 0.9F * unit, unit / 6, palette.seed));
    scene.add(Text{"Click the water to plant a seed", sea.centre() + Point{0, 2.6F * unit},
                   std::round(0.8F * unit), palette.ink, Align::Centre, Font::Bold});
}

std::string title(const World& world) {
    const island::Board& board = world.island.board;
    if (!board.title.empty()) return board.title;
    return fmt::format("{} ocean, {}", to_string(board.ocean.size()),
                       counted(board.ocean.pit_count(), "pit"));
}

std::string hint_after_success(const World& world) {
    const island::Settings& settings = world.island.board.settings;
    const int backtracks = world.stage().replay()->cost().backtracks;
    if (backtracks > 0) {
        return fmt::format("Grown, after {}. Move a pit or the seed, and compare.",
                           counted(backtracks, "backtrack"));
    }
    if (settings.rule == island::Rule::Coast) {
        return "No backtracks: under coast any candidate works while enough water is in reach.";
    }
    return "Grown without one backtrack. Paint some pits in its way, and try again.";
}

std::string hint(const World& world) {
    const State& state = world.island;
    const Stage& stage = world.stage();
    if (!stage.playback) {
        if (state.pit_placement) {
            return "Click or drag to paint and erase pits; Shift-click draws a line. P goes back "
                   "to placing the seed.";
        }
        if (!state.board.ocean.seed) return "Click the water to place a seed, or open an example.";
        return "Press Start (Space) to grow the island. Drag with the right button to paint pits.";
    }
    if (stage.at_end() && stage.replay()->recording().verdict().outcome == Outcome::Success) {
        return hint_after_success(world);
    }
    return stage.at_end() ? stage.narrator->why(*stage.replay())
                          : "Each red ✗ is a backtrack. Space pauses; ← and → step.";
}

void run_ended(World& world) {
    const Replay& replay = *world.stage().replay();
    if (replay.recording().verdict().outcome != Outcome::Success) return;
    throw_confetti(world, island::island_at(replay, *world.island.board.ocean.seed).back());
}

}  // namespace

const ModeRules rules{
    .name = "Island",
    .summary = "Paint pits, place a seed, and watch recursion grow an island",
    .act = act,
    .can = can,
    .touch = touch_board,
    .draw = draw,
    .title = title,
    .hint = hint,
    .run_ended = run_ended,
    .share_code = [](const World& world) { return island::share_code(world.island.board); },
    .save = [](const World& world, const Path& path) -> std::function<void(Progress&)> {
        return [board = world.island.board, path](Progress& progress) {
            save_island(path, board, progress);
        };
    },
    .formats = island_formats,
};

}  // namespace skerry::game::island_mode
