#include "modes/island/draw.hpp"

#include "modes/island/state.hpp"

namespace skerry::game::island_mode {
namespace {

/// The newest cell pops up, at speeds slow enough to see it.
float sprout_of(const World& world) {
    constexpr double sprout_seconds = 0.12;
    const auto& playback = world.stage().playback;
    if (!playback || !playback->playing || world.preferences.reduced_motion) return 1;
    const auto step = playback->replay.last_step();
    const double steps_to_sprout = playback->clock.steps_per_second * sprout_seconds;
    if (!step || step->kind() != StepKind::Add || steps_to_sprout > 1) return 1;
    return static_cast<float>(std::min(1.0, playback->phase() / steps_to_sprout));
}

}  // namespace

void draw_staged_island(Scene& scene, const BoardView& view, const World& world,
                        const island::Board& board) {
    const Stage& stage = world.stage();
    draw_island(scene, view, world.palette(),
                {board, stage.replay(), stage.entities.flashes, sprout_of(world)});
}

void draw_board(Scene& scene, const BoardView& view, const World& world) {
    const State& state = island_of(world);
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

}  // namespace skerry::game::island_mode
