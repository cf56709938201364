#include "modes/island/draw.hpp"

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

}  // namespace skerry::game::island_mode
