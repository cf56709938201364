#include "modes/challenge/panels_medals.hpp"

#include "core/text.hpp"
#include "draw/marks.hpp"
#include "modes/challenge/advice.hpp"
#include "modes/challenge/draw_medals.hpp"
#include "modes/challenge/state.hpp"
#include "modes/challenge/voyage.hpp"
#include "ui/widgets.hpp"

namespace skerry::window {
namespace {

namespace mode = game::challenge_mode;
using challenge::Medal;
using mode::all_medals;
using mode::draw_medal;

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
    const mode::State& state = game::challenge_of(ui.world);
    const Palette& palette = ui.palette();
    const float radius = ui.px(13);
    const float y = rect.y + radius;
    const Rect bar{rect.x, y - ui.px(5), rect.width - ui.px(20), ui.px(10)};
    const auto x_at = [&](float place) { return bar.x + bar.width * place; };

    Scene& scene = ui.canvas();
    scene.add(Box{bar, palette.control, bar.height});
    Rect filled = bar;
    // While a new medal is on its way, the bar fills with the run.
    const int points = state.celebration ? state.celebration->struggle.cost().backtracks
                                         : state.result->points.value_or(0);
    const Medal earned = std::min(state.medal(), challenge::medal_for(points, best));
    filled.width *= place_of(points, best);
    scene.add(Box{filled, mode::metal_of(earned, palette), bar.height});
    if (!state.record().best_pits.empty()) {
        const float x = x_at(place_of(state.record().best_points, best));
        scene.add(Box{{x - 1, y - ui.px(9), ui.px(2), ui.px(18)}, palette.text});
    }
    for (const Medal medal : all_medals) {
        const float x = x_at(place_of(medal));
        if (medal != Medal::Perfect || best.proven) {
            draw_medal(scene, {x, y}, radius, medal, earned >= medal, palette);
        }
        scene.add(Text{with_commas(challenge::points_needed(medal, best)),
                       {x, y + ui.px(22)},
                       ui.px(type::small - 1),
                       palette.quiet_text,
                       Align::Centre});
    }
    if (state.record().notes.mark == 0) return;
    const Point foot{x_at(place_of(state.record().notes.mark, best)), y};
    const auto at = [&](float across, float up) { return foot + Point{ui.px(across), -ui.px(up)}; };
    scene.add(Line{{at(0, 5), at(0, 20)}, palette.bad, ui.px(2)});
    scene.add(Figure{Contour().add_polygon({at(0, 21), at(13, 16), at(0, 11)}), palette.bad});
}

/// Calm and landfall are solved or not, so they have one medal and no bar.
void solved_or_not(Ui& ui, Rect rect) {
    const mode::State& state = game::challenge_of(ui.world);
    const challenge::Goal goal = state.level().goal();
    const Palette& palette = ui.palette();
    const float radius = ui.px(20);
    const Point badge = rect.cut_left(2 * radius).centre();
    Scene& scene = ui.canvas();
    scene.add(disc(badge, radius, palette.accent));
    scene.add(Text{std::string(mode::goal_icon(goal)), badge, ui.px(26), palette.on_accent,
                   Align::Centre, Font::Icon});
    const bool is_solved = state.medal() != Medal::None;
    draw_medal(scene, rect.cut_right(2 * radius).centre(), radius, Medal::Perfect, is_solved,
               palette);
    Rect words{rect.x + ui.px(space::medium), rect.centre().y - ui.px(22), rect.width - ui.px(18),
               ui.px(44)};
    write_within(ui, words.cut_top(ui.px(22)),
                 fmt::format("{}: {}", mode::goal_title(goal), mode::goal_in_brief(goal)),
                 ui.px(type::body + 2), palette.text, Align::Left, Font::Bold);
    write_within(ui, words, mode::next_goal(state), ui.px(type::body),
                 is_solved ? palette.good : palette.quiet_text, Align::Left);
}

}  // namespace

void goal_shelf(Ui& ui) {
    const mode::State& state = game::challenge_of(ui.world);
    if (!state.is_struggle()) return solved_or_not(ui, ui.room());
    Rect rect = ui.place({0, ui.room().height},
                         "The backtracks that bronze, silver, gold and perfect need. The upright "
                         "line is your own best, and a red flag is a friend's mark.");
    const bool is_tall = rect.height > ui.px(70);
    Rect words = is_tall ? rect.cut_top(ui.px(34)) : rect.cut_left(0.36F * rect.width);
    if (state.record().notes.mark > 0) {
        write_within(ui, words.cut_bottom(std::round(0.44F * words.height)),
                     fmt::format("{}: {}", mode::mark_title(state.record()),
                                 mode::mark_standing(state.record())),
                     ui.px(type::small),
                     state.record().best_points < state.record().notes.mark ? ui.palette().bad
                                                                            : ui.palette().good,
                     Align::Left, Font::Bold);
    }
    write_within(ui, words, mode::next_goal(state), ui.px(type::body), ui.palette().text,
                 Align::Left, Font::Bold);
    rect.cut_left(is_tall ? 0 : ui.px(space::medium));
    rect.cut_top(std::max(0.F, (rect.height - ui.px(42)) / 2));
    const std::optional<challenge::Best>& best = state.level().best;
    if (best && !best->pits.empty()) draw_track(ui, rect, *best);
}

void medal_tally(Ui& ui, Rect row) {
    const std::vector<const mode::Record*> records =
        mode::records_on_page(game::challenge_of(ui.world));
    const float width = row.width / all_medals.size();
    Scene& scene = ui.canvas();
    for (const Medal medal : all_medals) {
        const auto count = std::ranges::count_if(
            records, [&](const mode::Record* record) { return record->medal() == medal; });
        const Point centre{row.cut_left(width).x + ui.px(13), row.centre().y};
        draw_medal(scene, centre, ui.px(13), medal, count > 0, ui.palette());
        scene.add(Text{std::to_string(count), centre + Point{ui.px(19), 0}, ui.px(type::body),
                       ui.palette().text, Align::Left, Font::Bold});
    }
}

}  // namespace skerry::window
