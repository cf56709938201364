#include "modes/challenge/panels_medals.hpp"

#include "core/text.hpp"
#include "draw/marks.hpp"
#include "modes/challenge/advice.hpp"
#include "modes/challenge/state.hpp"
#include "ui/widgets.hpp"

namespace skerry::window {
namespace {

using challenge::Medal;

/// Where a medal hangs, from 0 to 1: evenly, so that each has room for its label.
float place_of(Medal medal) {
    return 0.4F + 0.2F * static_cast<float>(static_cast<int>(medal) - 1);
}

/// Up to bronze the scale is logarithmic, so that a first few backtracks move the bar too.
float place_of(int points, const challenge::Best& best) {
    int from = challenge::points_needed(Medal::Bronze, best);
    float start = place_of(Medal::Bronze);
    if (points < from) return start * heat_share(points, from);
    for (const Medal medal : std::span(all_medals).subspan(1)) {
        const int to = challenge::points_needed(medal, best);
        if (points < to) {
            return std::lerp(start, place_of(medal),
                             static_cast<float>(points - from) / static_cast<float>(to - from));
        }
        from = to;
        start = place_of(medal);
    }
    return 1;
}

void draw_track(Ui& ui, Rect rect, const challenge::Best& best) {
    const game::challenge_mode::State& state = game::challenge_of(ui.world);
    const Palette& palette = ui.palette();
    const float radius = ui.px(13);
    const float y = rect.y + radius;
    const Rect bar{rect.x, y - ui.px(5), rect.width - ui.px(20), ui.px(10)};
    const auto x_at = [&](float place) { return bar.x + bar.width * place; };

    Scene& scene = ui.canvas();
    scene.add(Box{bar, palette.control, bar.height});
    Rect filled = bar;
    filled.width *= place_of(state.result->points.value_or(0), best);
    scene.add(Box{filled, metal_of(state.medal(), palette), bar.height});
    if (!state.record().best_pits.empty()) {
        const float x = x_at(place_of(state.record().best_points, best));
        scene.add(Box{{x - 1, y - ui.px(9), ui.px(2), ui.px(18)}, palette.text});
    }
    for (const Medal medal : all_medals) {
        const float x = x_at(place_of(medal));
        if (medal != Medal::Perfect || best.proven) {
            draw_medal(scene, {x, y}, radius, medal, state.medal() >= medal, palette);
        }
        scene.add(Text{with_commas(challenge::points_needed(medal, best)),
                       {x, y + ui.px(22)},
                       ui.px(type::small - 1),
                       palette.quiet_text,
                       Align::Centre});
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
    constexpr std::array initials{"", "B", "S", "G", "★"};
    const Colour metal = metal_of(medal, palette);
    const Colour rim = mix(metal, palette.ink, 0.3F);
    scene.add(disc(centre, radius, won ? metal : palette.backdrop));
    scene.add(ring(centre, radius, std::max(1.F, radius / 7), rim));
    scene.add(Text{initials[static_cast<std::size_t>(medal)], centre, std::round(radius * 1.1F),
                   won ? palette.ink : palette.quiet_text, Align::Centre,
                   won ? Font::Bold : Font::Regular});
}

void medal_track(Ui& ui) {
    const game::challenge_mode::State& state = game::challenge_of(ui.world);
    Rect rect = ui.place({0, ui.room().height},
                         "Bronze, silver, gold and perfect need 50, 70, 90 and 100% of the best "
                         "backtracks. The upright mark is your own best.");
    const bool is_tall = rect.height > ui.px(70);
    const Rect words = is_tall ? rect.cut_top(ui.px(34)) : rect.cut_left(0.36F * rect.width);
    write_within(ui, words, game::challenge_mode::next_goal(state), ui.px(type::body),
                 ui.palette().text, Align::Left, Font::Bold);
    rect.cut_left(is_tall ? 0 : ui.px(space::medium));
    rect.cut_top(std::max(0.F, (rect.height - ui.px(42)) / 2));
    const std::optional<challenge::Best>& best = state.level().best;
    if (best && !best->pits.empty()) draw_track(ui, rect, *best);
}

void medal_tally(Ui& ui) {
    Rect row = ui.place({0, ui.px(34)});
    const bool has_names = row.width > ui.px(480);
    const float width = row.width / all_medals.size();
    Scene& scene = ui.canvas();
    for (const Medal medal : all_medals) {
        const auto count = std::ranges::count(game::challenge_of(ui.world).records, medal,
                                              &game::challenge_mode::Record::medal);
        const Point centre =
            Point{row.cut_left(std::min(width, ui.px(140))).x + ui.px(17), row.centre().y};
        draw_medal(scene, centre, ui.px(17), medal, count > 0, ui.palette());
        scene.add(Text{fmt::format("{} {}", count, has_names ? name_of(medal) : ""),
                       centre + Point{ui.px(25), 0}, ui.px(type::body), ui.palette().text});
    }
}

}  // namespace skerry::window
