#include "modes/island/commands.hpp"

#include "modes/island/runs.hpp"
#include "shared/effects.hpp"
#include "shared/strokes.hpp"

namespace skerry::game::island_mode {
namespace {

struct Handler {
    World& world;
    State& state = world.island;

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
    }
    void operator()(const Paint& paint) const {
        edit([&](island::Board& board) {
            for (const Cell cell : cells_between(paint.from, paint.to, board.ocean.size())) {
                if (cell != board.ocean.seed) board.ocean.terrain[cell] = paint.terrain;
            }
        });
    }
    void operator()(Sprinkle /*sprinkle*/) const {
        edit([&](island::Board& board) {
            board.ocean.sprinkle(state.sprinkle_percent, world.random);
        });
    }
    void operator()(SetSprinkle set) const {
        state.sprinkle_percent = std::clamp(set.percent, 0, 100);
    }
    void operator()(TogglePitPlacement /*toggle*/) const {
        state.pit_placement = !state.pit_placement;
    }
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
        replace_board(world, load.board);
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

}  // namespace

void replace_board(World& world, island::Board board) {
    State& state = world.island;
    if (board == state.board) return;
    island::check_depth(board);
    if (board.ocean.size() != state.board.ocean.size()) state.line_start.reset();
    state.history.remember(std::exchange(state.board, std::move(board)), world.gesture);
    if (world.stage(Mode::Island).playback) world.stage(Mode::Island).log_heading.clear();
    stop_run(world);
}

void carry_out(World& world, const Command& command) {
    std::visit(Handler{world}, command);
}

}  // namespace skerry::game::island_mode
