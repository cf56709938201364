#include "core/text.hpp"
#include "draw/marks.hpp"
#include "modes/challenge/panels_score.hpp"
#include "ui/widgets.hpp"

namespace skerry::window {
namespace {

namespace mode = game::challenge_mode;
using challenge::Histogram;

void histogram_bars(Ui& ui, Rect plot, const Histogram& histogram) {
    const Palette& palette = ui.palette();
    const mode::Result& result = *game::challenge_of(ui.world).result;
    const float small = ui.px(type::small - 1);
    const Rect axis = plot.cut_bottom(ui.px(16));
    const Rect flag = plot.cut_top(ui.px(16));
    Scene& scene = ui.canvas();
    const float axis_y = axis.centre().y + ui.px(2);
    scene.add(Text{"0%", {axis.x, axis_y}, small, palette.quiet_text});
    scene.add(Text{"ratio; heights on a log scale",
                   {axis.centre().x, axis_y},
                   small,
                   palette.quiet_text,
                   Align::Centre});
    scene.add(Text{"50%", {axis.right(), axis_y}, small, palette.quiet_text, Align::Right});
    scene.add(Box{{axis.x, axis.y, axis.width, 1}, palette.edge});

    const int tallest = std::ranges::max(histogram.bins);
    const float width = plot.width / static_cast<float>(histogram.bins.size());
    const int own = result.points ? Histogram::bin_of(result.finished.cost().ratio()) : -1;
    for (int bin = 0; const int count : histogram.bins) {
        Rect column = plot.cut_left(width);
        column.cut_right(1);
        if (bin++ == own) {
            const float x = column.centre().x;
            scene.add(Box{{x - 1, column.y, 2, column.height}, palette.text});
            scene.add(
                Text{"you",
                     {std::clamp(x, flag.x + small, flag.right() - small), flag.centre().y - 2},
                     small,
                     palette.text,
                     Align::Centre,
                     Font::Bold});
        }
        // On a log scale, or the one tall bar of harmless layouts would flatten all the others.
        scene.add(
            Box{column.cut_bottom(column.height * heat_share(count, tallest)), palette.accent});
    }
}

/// Nearly any thought beats nearly all of them, so that is praise only with a medal to show for it.
std::string standing_among(const mode::State& state) {
    const std::vector<int>& scores = state.histogram->points;
    if (state.medal() != challenge::Medal::None) {
        const auto as_good =
            scores.end() - std::ranges::lower_bound(scores, state.result->points.value());
        return as_good == 0 ? "None of them does as well as you."
                            : fmt::format("{} of them {} as well as you.", as_good,
                                          as_good == 1 ? "does" : "do");
    }
    if (!state.level().best) return " ";
    const auto winners = std::ranges::count_if(scores, [&](int points) {
        return points > state.bare_points &&
               challenge::medal_for(state.level(), points) != challenge::Medal::None;
    });
    return winners == 0
               ? "None of them wins a medal."
               : fmt::format("{} of them {} a medal.", winners, winners == 1 ? "wins" : "win");
}

}  // namespace

void among_random_layouts(Ui& ui) {
    const mode::State& state = game::challenge_of(ui.world);
    heading(ui, fmt::format("Among {} random layouts", with_commas(Histogram::layouts)));
    const Rect frame = ui.place({0, ui.px(104)},
                                "Layouts that spend the whole budget at random, not other players. "
                                "The heights are on a log scale.");
    ui.canvas().add(Box{frame, ui.palette().backdrop, ui.px(8)});
    std::string text = " ";
    if (state.histogram) {
        histogram_bars(ui, frame.inset(ui.px(space::small)), *state.histogram);
        text = standing_among(state);
    }
    paragraph(ui, text, {.colour = ui.palette().text});
}

}  // namespace skerry::window
