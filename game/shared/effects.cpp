#include "shared/effects.hpp"

#include "draw/motion.hpp"

namespace skerry::game {
namespace {

void add_ripple(World& world, Ripple ripple) {
    // A quick stroke of the brush touches many cells, and the last few are answer enough.
    constexpr std::size_t most_ripples = 6;
    if (world.preferences.reduced_motion) return;
    std::vector<Ripple>& ripples = world.stage().entities.ripples;
    if (ripples.size() == most_ripples) ripples.erase(ripples.begin());
    ripples.push_back(ripple);
}

void draw_stars(Scene& scene, Point centre, float unit, float spent, const Palette& palette) {
    constexpr int count = 8;
    for (int star = 0; star < count; ++star) {
        const float reach = unit * (star % 2 == 0 ? 2.2F : 1.6F) * std::sqrt(spent);
        const Point at = centre + turned({0, reach}, full_turn * static_cast<float>(star) / count);
        const float arm = 0.42F * unit * arched(spent);
        Contour points;
        points.move_to(at + Point{arm, 0});
        for (const Point way : {Point{0, 1}, Point{-1, 0}, Point{0, -1}, Point{1, 0}}) {
            points.bend_to(at, at + way * arm);
        }
        scene.add(Figure{points.close(), star % 2 == 0 ? palette.highlight : palette.paper});
    }
}

}  // namespace

void start_ripple(World& world, Cell cell) {
    add_ripple(world, {{.span = 0.6F}, cell});
}

void start_sparkle(World& world, Cell cell) {
    add_ripple(world, {.life = {.span = 1}, .cell = cell, .sparkles = true});
}

void age_entities(Entities& entities, float seconds) {
    for (Ripple& ripple : entities.ripples) ripple.life.age += seconds;
    std::erase_if(entities.ripples, [](const Ripple& ripple) { return ripple.life.spent() >= 1; });
}

void draw_effects(Scene& scene, const BoardView& view, const Palette& palette,
                  const Entities& entities) {
    const float unit = std::clamp(view.cell_size(), 20.F, 72.F);
    for (const Ripple& ripple : entities.ripples) {
        const float spent = ripple.life.spent();
        const Point centre = view.centre_of(ripple.cell);
        scene.add(ring(centre, unit * (0.45F + 0.8F * std::sqrt(spent)), unit / 12,
                       palette.paper.faded(1 - spent)));
        if (ripple.sparkles) draw_stars(scene, centre, unit, spent, palette);
    }
}

}  // namespace skerry::game
