#include "modes/island/commands.hpp"

#include "modes/island/examples.hpp"
#include "modes/island/runs.hpp"
#include "modes/island/state.hpp"
#include "replay/log.hpp"
#include "shared/effects.hpp"
#include "shared/strokes.hpp"

namespace skerry::game::island_mode {
namespace {

struct Handler {
    World& world;
    State& state = island_of(world);

    template <class Change>
    void edit(Change change) const {
        island::Board board = state.board;
        change(board);
        replace_board(world, std::move(board));
    }

    void operator()(PlaceSeed place) const {
        if (place.cell == state.board.ocean.seed) return;
        edit([&](island::Board& board) { board.ocean.place_seed(place.cell); });
        start_ripple(world, place.cell);
        world.edit_sound.make(Sound::Seed);
    }
    void operator()(const Paint& paint) const {
        edit([&](island::Board& board) {
            for (const Cell cell : cells_between(paint.from, paint.to, board.ocean.size())) {
                if (cell == board.ocean.seed || board.ocean.terrain[cell] == paint.terrain)
                    continue;
                board.ocean.terrain[cell] = paint.terrain;
                world.edit_sound.make(Sound::Pit);
            }
        });
    }
    void operator()(Welcome welcome) const {
        island::Board sea = welcome_sea(welcome.room);
        state.home_size = sea.ocean.size();
        if (state.history.can_undo()) return;
        sea.settings.rng = state.board.settings.rng;
        (*this)(LoadBoard{sea});
        state.history = {};
    }

    void operator()(Sprinkle /*sprinkle*/) const {
        edit([&](island::Board& board) {
            board.ocean.sprinkle(state.sprinkle_percent, world.random);
        });
    }
    void operator()(SetSprinkle set) const {
        state.sprinkle_percent = std::clamp(set.percent, 0, 100);
    }
    void operator()(SetPitPlacement set) const { state.pit_placement = set.on; }
    void operator()(Resize resize) const {
        edit([&](island::Board& board) {
            board.ocean.resize({std::clamp(resize.size.rows, 1, island::max_ocean_extent),
                                std::clamp(resize.size.cols, 1, island::max_ocean_extent)});
        });
    }
    void operator()(const SetSettings& set) const {
        edit([&](island::Board& board) { board.settings = set.settings; });
    }
    void operator()(const LoadBoard& load) const {
        const auto replace = [&] { replace_board(world, load.board); };
        const bool same_pits = load.board.ocean.terrain == state.board.ocean.terrain;
        same_pits ? replace() : open_over_work(world, Mode::Island, replace);
        state.regrows = false;
        if (load.start) start_run(world);
    }
    void operator()(CloseTooComplex close) const {
        state.too_complex_screen = false;
        auto& playback = world.stage().playback;
        if (!close.watch || !playback) return;
        playback->seek(0);
        playback->playing = true;
    }
};

void enter(World& world) {
    State& state = island_of(world);
    if (std::exchange(state.entered, true)) return;
    state.board.settings.rng = world.roll();
    stop_run(world);
    bring_back_work(world, Mode::Island);
}

void press(World& world, const BoardPointer& touch, Cell cell) {
    State& state = island_of(world);
    const island::Ocean& ocean = state.board.ocean;
    const bool draws_line = touch.shift && state.line_start;
    state.brush.reset();
    if (!state.pit_placement && !touch.secondary && !draws_line) {
        if (!ocean.is_water(cell))
            return world.say("The seed needs water. The Pits tool can fill in a pit.");
        carry_out(world, PlaceSeed{cell});
        return start_run(world);
    }
    const Cell from = draws_line ? *state.line_start : cell;
    // A click flips its cell; a line continues whatever was last done at its start.
    const bool erases = ocean.is_water(from) == draws_line && from != ocean.seed;
    state.brush = erases && !touch.secondary ? island::Terrain::Water : island::Terrain::Pit;
    carry_out(world, Paint{from, cell, *state.brush});
    state.line_start = cell;
}

}  // namespace

void replace_board(World& world, island::Board board) {
    State& state = island_of(world);
    if (board == state.board) return;
    island::check_depth(board);
    if (board.ocean.size() != state.board.ocean.size()) state.line_start.reset();
    state.history.remember(std::exchange(state.board, std::move(board)), world.gesture);
    if (world.stage(Mode::Island).playback) world.stage(Mode::Island).log_heading.clear();
    regrow_soon(world);
}

void carry_out(World& world, const Command& command) {
    std::visit(Handler{world}, command);
}

void touch_board(World& world, const BoardPointer& touch) {
    State& state = island_of(world);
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

void act(World& world, Action action) {
    State& state = island_of(world);
    switch (action) {
        case Action::Enter: return enter(world);
        case Action::Start: return start_run(world);
        case Action::Reset:
            stop_run(world);
            world.stage().log_heading = reset_line;
            return;
        case Action::Clear:
            replace_board(world, {{Grid<island::Terrain>(state.home_size)},
                                  {.rng = state.board.settings.rng}});
            stop_run(world);
            state.past_runs.clear();
            state.best.reset();
            state.pit_placement = false;
            world.stage().log_heading.clear();
            world.stage().camera = {};
            return world.say("Cleared. Undo brings the board back.");
        case Action::Undo:
            if (state.history.undo(state.board)) regrow_soon(world);
            return;
        case Action::Redo:
            if (state.history.redo(state.board)) regrow_soon(world);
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
    const State& state = island_of(world);
    switch (action) {
        case Action::Start: return state.board.ocean.seed.has_value();
        case Action::Undo: return state.history.can_undo();
        case Action::Redo: return state.history.can_redo();
        default: return true;
    }
}

}  // namespace skerry::game::island_mode
