#include "draw/puffin.hpp"

#include "draw/motion.hpp"

// Drawn facing right, one unit tall, with its feet at the origin.

namespace skerry {
namespace {

constexpr Point puffin_head{0.03F, -0.73F};

Contour puffin_oval(Point centre, float half_width, float half_height) {
    return Contour().add_ellipse(centre, half_width, half_height);
}

/// A part that was drawn round the origin, turned and fixed on at `joint`.
Contour jointed(const Contour& part, Point joint, float radians) {
    return Contour().add_placed(part, [&](Point point) { return joint + turned(point, radians); });
}

Contour puffin_wing(Point shoulder, float radians) {
    Contour wing;
    wing.move_to({0, -0.04F})
        .curve_to({0.15F, -0.02F}, {0.12F, 0.22F}, {-0.03F, 0.36F})
        .curve_to({-0.13F, 0.2F}, {-0.13F, -0.03F}, {0, -0.04F});
    return jointed(wing.close(), shoulder, radians);
}

/// The outer part of the beak, from `root` to its tip.
Contour puffin_beak(float root, float half_height) {
    constexpr Point tip{0.47F, 0.06F};
    const float middle = (root + tip.x) / 2;
    return Contour()
        .move_to({root, 0.02F - half_height})
        .curve_to({middle, 0.02F - half_height}, {0.44F, -0.02F}, tip)
        .curve_to({0.42F, 0.11F}, {middle, 0.03F + half_height}, {root, 0.03F + half_height})
        .curve_to({root + 0.02F, 0.06F}, {root + 0.02F, 0}, {root, 0.02F - half_height})
        .close();
}

Drawing puffin_face(const Palette& palette, const PuffinPose& pose) {
    Drawing face{{puffin_oval({0.055F, 0.025F}, 0.18F, 0.18F), palette.paper},
                 {puffin_oval({0.02F, 0.1F}, 0.055F, 0.035F), palette.flash.faded(0.3F)},
                 {puffin_beak(0.18F, 0.135F), palette.highlight},
                 {puffin_beak(0.225F, 0.125F), palette.seed},
                 {puffin_beak(0.33F, 0.085F), mix(palette.seed, palette.flash, 0.7F)}};
    const Point eye{0.075F, -0.015F};
    if (pose.happy) {
        Contour smile;
        smile.move_to(eye + Point{-0.05F, 0.02F})
            .curve_to(eye + Point{-0.03F, -0.05F}, eye + Point{0.03F, -0.05F},
                      eye + Point{0.05F, 0.02F});
        face.push_back({smile, palette.ink, 0.032F});
    } else if (pose.worry > 0.7F) {
        face.push_back({puffin_oval(eye, 0.07F, 0.078F), palette.ink, 0.022F});
        face.push_back({puffin_oval(eye, 0.028F, 0.028F), palette.ink});
    } else {
        face.push_back({puffin_oval(eye, 0.045F, 0.054F), palette.ink});
        face.push_back({puffin_oval(eye + Point{0.013F, -0.02F}, 0.016F, 0.016F), palette.paper});
    }
    if (pose.worry > 0.5F) {
        Contour tuft;
        for (const float x : {-0.12F, -0.03F, 0.06F}) {
            tuft.add_polygon({{x - 0.05F, -0.2F}, {1.7F * x - 0.02F, -0.37F}, {x + 0.05F, -0.21F}});
        }
        face.push_back({tuft, palette.ink});
    }
    return face;
}

void add_sweat(Drawing& puffin, const Palette& palette, float worry) {
    Contour drop;
    drop.move_to({0, 0.09F}).curve_to({-0.15F, -0.1F}, {0.15F, -0.1F}, {0, 0.09F}).close();
    for (const auto& [from_worry, angle] : {std::pair{0.3F, -1.F}, {0.6F, -1.6F}, {0.85F, 0.7F}}) {
        if (worry < from_worry) continue;
        const Contour flung = jointed(drop, puffin_head + turned({0, -0.42F}, angle), angle);
        puffin.push_back({flung, palette.ink, 0.035F});
        puffin.push_back({flung, palette.paper});
    }
}

}  // namespace

void draw_puffin(Scene& scene, Point feet, float height, const Palette& palette,
                 const PuffinPose& pose) {
    Contour body = puffin_oval({0, -0.33F}, 0.28F, 0.31F);
    body.add_ellipse(puffin_head, 0.25F, 0.245F);
    body.add_polygon({{-0.2F, -0.33F}, {-0.12F, -0.08F}, {-0.41F, -0.13F}});
    Contour webs = puffin_oval({-0.07F, -0.01F}, 0.11F, 0.05F);
    webs.add_ellipse({0.15F, -0.015F}, 0.11F, 0.05F);

    // The pale edge keeps it clear of a trench or the night behind it.
    Drawing puffin{{body, palette.paper, 0.07F}};
    if (pose.wings > 0.3F) {
        puffin.push_back({puffin_wing({0.17F, -0.45F}, -1.75F * pose.wings), palette.ink});
    }
    puffin.push_back({body, palette.ink});
    puffin.push_back({puffin_oval({0.07F, -0.28F}, 0.19F, 0.225F), palette.paper});
    puffin.push_back({webs, mix(palette.seed, palette.flash, 0.3F)});
    puffin.push_back({puffin_wing({-0.14F, -0.47F}, 0.2F + 1.9F * pose.wings),
                      mix(palette.ink, palette.paper, 0.14F)});
    for (const Figure& part : puffin_face(palette, pose)) {
        puffin.push_back(
            {jointed(part.contour, puffin_head, 0.6F * pose.gaze), part.colour, part.stroke});
    }
    add_sweat(puffin, palette, pose.worry);

    const auto place = [&](Point point) {
        point = turned({point.x / (1 + pose.stretch), point.y * (1 + pose.stretch)}, pose.lean);
        return feet + Point{pose.faces_left ? -point.x : point.x, point.y} * height;
    };
    for (const Figure& part : puffin) {
        scene.add(
            Figure{Contour().add_placed(part.contour, place), part.colour, part.stroke * height});
    }
}

}  // namespace skerry
