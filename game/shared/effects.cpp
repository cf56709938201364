#include "shared/effects.hpp"

namespace skerry::game {

void throw_confetti(World& world, Cell from) {
    if (world.preferences.reduced_motion) return;
    const GridSize board = world.stage().board;
    const auto reach = static_cast<float>(std::max(board.rows, board.cols));
    const auto between = [&](float low, float high) {
        return low + (high - low) * static_cast<float>(world.random.below(1000)) / 1000;
    };
    std::vector<Confetto>& confetti = world.stage().entities.confetti;
    confetti.resize(70);
    for (Confetto& piece : confetti) {
        const float angle = between(0, 6.283F);
        const float speed = between(0.05F, 0.4F) * reach;
        piece = {{.span = between(0.9F, 1.6F)},
                 {BoardPoint::middle_of(from),
                  {speed * std::sin(angle) - 0.2F * reach, speed * std::cos(angle)},
                  0.6F * reach},
                 static_cast<int>(world.random.below(Palette{}.series.size()))};
    }
}

void start_ripple(World& world, Cell cell) {
    if (!world.preferences.reduced_motion)
        world.stage().entities.ripples = {{{.span = 0.6F}, cell}};
}

void age_entities(Entities& entities, float seconds) {
    const auto age = [seconds](auto& list) {
        for (auto& entity : list) entity.life.age += seconds;
        std::erase_if(list, [](const auto& entity) { return entity.life.spent() >= 1; });
    };
    age(entities.confetti);
    age(entities.ripples);
}

void move_confetti(Entities& entities, float seconds) {
    for (Confetto& piece : entities.confetti) {
        Body& body = piece.body;
        body.velocity.row += body.gravity * seconds;
        body.position.row += body.velocity.row * seconds;
        body.position.col += body.velocity.col * seconds;
    }
}

void draw_effects(Scene& scene, const BoardView& view, const Palette& palette,
                  const Entities& entities) {
    const float unit = view.viewport().height / 100;
    for (const Ripple& ripple : entities.ripples) {
        const float spent = ripple.life.spent();
        scene.add(ring(view.centre_of(ripple.cell), unit * (2 + 6 * spent), unit / 2,
                       palette.paper.faded(1 - spent)));
    }
    for (const Confetto& piece : entities.confetti) {
        const float half = unit * std::min(0.9F, 3 * (1 - piece.life.spent()));
        const float tumble =
            half * (0.3F + 0.7F * std::abs(std::sin(piece.life.span * 9 * piece.life.age)));
        const Point at = view.point_of(piece.body.position);
        scene.add(Box{{at.x - half, at.y - tumble, 2 * half, 2 * tumble},
                      light_palette.series[piece.colour]});
    }
}

}  // namespace skerry::game
