#include "modes/challenge/draw_medals.hpp"

#include <cmath>

#include "draw/motion.hpp"
#include "draw/scatter.hpp"
#include "draw/text/shaping.hpp"

namespace skerry::game::challenge_mode {
namespace {

using challenge::Medal;

/// `points` tips at `outer`, with notches at `inner` between them.
Contour star_of(Point centre, int points, float outer, float inner) {
    Contour star;
    for (int corner = 0; corner < 2 * points; ++corner) {
        const float angle = full_turn * static_cast<float>(corner) / static_cast<float>(2 * points);
        const Point at = centre + turned({0, corner % 2 == 0 ? -outer : -inner}, angle);
        corner == 0 ? star.move_to(at) : star.line_to(at);
    }
    return star.close();
}

void draw_rays(Scene& scene, Point centre, float reach, float angle, Colour colour) {
    constexpr int count = 12;
    Contour rays;
    for (int ray = 0; ray < count; ++ray) {
        const float middle = angle + full_turn * static_cast<float>(ray) / count;
        const Point tip{0, ray % 2 == 0 ? reach : 0.8F * reach};
        rays.add_polygon(
            {centre, centre + turned(tip, middle - 0.12F), centre + turned(tip, middle + 0.12F)});
    }
    scene.add(Figure{rays, colour});
}

void draw_ribbon(Scene& scene, Point centre, float radius, const Palette& palette) {
    for (const float side : {-1.F, 1.F}) {
        const auto at = [&](float x, float y) { return centre + Point{side * x, y} * radius; };
        scene.add(Figure{Contour().add_polygon({at(0.3F, -0.6F), at(-0.35F, -0.6F),
                                                at(0.3F, -1.75F), at(0.95F, -1.75F)}),
                         side < 0 ? mix(palette.flash, palette.ink, 0.25F) : palette.flash});
    }
}

}  // namespace

Colour metal_of(Medal medal, const Palette& palette) {
    switch (medal) {
        case Medal::Bronze: return mix(palette.seed, palette.pit_texture, 0.18F);
        case Medal::Silver: return mix(palette.paper, palette.pit_texture, 0.22F);
        case Medal::Gold: return mix(palette.highlight, palette.seed, 0.25F);
        case Medal::Perfect: return mix(palette.route, palette.paper, 0.55F);
        default: return palette.accent;
    }
}

void draw_medal(Scene& scene, Point centre, float radius, Medal medal, bool won,
                const Palette& palette) {
    constexpr std::array initials{"", "B", "S", "G"};
    const Colour metal = metal_of(medal, palette);
    const Colour rim = mix(metal, palette.ink, 0.3F);
    const Colour ink = won ? palette.ink : palette.quiet_text;
    scene.add(disc(centre, radius, won ? metal : palette.backdrop));
    scene.add(ring(centre, radius, std::max(1.F, radius / 7), rim));
    if (won && radius >= 20) {
        scene.add(ring(centre, 0.78F * radius, radius / 16, mix(metal, palette.paper, 0.55F)));
    }
    if (medal == Medal::Perfect) {
        return scene.add(Figure{star_of(centre, 5, 0.6F * radius, 0.26F * radius), ink});
    }
    scene.add(Text{initials[static_cast<std::size_t>(medal)], centre, std::round(radius * 1.1F),
                   ink, Align::Centre, won ? Font::Bold : Font::Regular});
}

void draw_landing_medal(Scene& scene, Rect room, Medal medal, const std::string& title, float along,
                        const Palette& palette) {
    const float fallen = progress_of(along, 0, 0.2F);
    const float shine = eased(progress_of(along, 0.1F, 0.2F));
    const float left = stepped(1 - eased(progress_of(along, 0.87F, 0.13F)), 8);
    const float full = std::clamp(std::round(std::min(room.width, room.height) / 7), 24.F, 90.F);
    const float radius = full * left;
    if (fallen == 0 || radius < 6) return;
    const Point centre = room.centre() - Point{0, 0.3F * full + 2.2F * full * (1 - sprung(fallen))};
    const Colour metal = metal_of(medal, palette);

    draw_rays(scene, centre, 2.7F * radius * shine, along,
              mix(metal, palette.paper, 0.6F).faded(0.6F));
    draw_ribbon(scene, centre, radius, palette);
    scene.add(Figure{star_of(centre, 20, 1.22F * radius, 1.08F * radius), palette.paper});
    draw_medal(scene, centre, radius, medal, true, palette);
    if (shine < 0.5F || left < 1) return;
    const float em = std::round(0.5F * full);
    const float width = text_width(title, em, Font::Figure) + 1.6F * em;
    const Rect plate{centre.x - width / 2, centre.y + 1.32F * full, width, 1.7F * em};
    scene.add(Box{plate, palette.ink, plate.height / 2});
    scene.add(Text{title, plate.centre(), em, palette.paper, Align::Centre, Font::Figure});
}

void draw_confetti(Scene& scene, Rect room, int pieces, float along, const Palette& palette) {
    if (along <= 0 || along >= 1) return;
    const std::array colours{palette.highlight, palette.flash, palette.paper, palette.seed,
                             metal_of(Medal::Perfect, palette)};
    const float size = std::max(4.F, std::min(room.width, room.height) / 80);
    for (int piece = 0; piece < pieces; ++piece) {
        const auto chance = [&](unsigned purpose) { return scatter_share({piece, 0}, purpose); };
        const float fallen = progress_of(along, 0.45F * chance(0), 0.35F + 0.2F * chance(1));
        const float spin = full_turn * (chance(2) + 2 * fallen);
        const Point at{room.x + room.width * chance(3) + 3 * size * std::sin(spin),
                       room.y + room.height * fallen};
        if (!room.inset(2 * size).contains(at)) continue;
        const Point half = turned({size, 0}, 1.3F * spin);
        scene.add(Line{{at - half, at + half}, colours[piece % colours.size()], size});
    }
}

}  // namespace skerry::game::challenge_mode
