#include "modes/island/draw.hpp"

#include "modes/island/state.hpp"

namespace skerry::game::island_mode {

IslandLook staged_look(const World& world, const island::Board& board) {
    const Stage& stage = world.stage();
    return {.board = board,
            .replay = stage.replay(),
            .clock = stage.playback ? stage.playback->clock : long_after,
            .wave_seconds = world.wave_seconds,
            .reduced_motion = world.preferences.reduced_motion,
            .grid = world.shows_grid()};
}

void draw_board(Scene& scene, const BoardView& view, const World& world) {
    const State& state = island_of(world);
    const IslandLook look = staged_look(world, state.board);
    draw_island(scene, view, world.palette(), look);
    if (state.board.ocean.seed || state.pit_placement || world.showing) return;
    draw_invitation(scene, view, world.palette(), look);
}

}  // namespace skerry::game::island_mode
