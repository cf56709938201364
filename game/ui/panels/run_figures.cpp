#include <fmt/core.h>
#include <imgui.h>

#include <numbers>

#include "core/text.hpp"
#include "ui/panels/panels.hpp"
#include "ui/views/views.hpp"
#include "ui/widgets.hpp"

namespace skerry::window {
namespace {

constexpr std::string_view ratio_tooltip =
    "Backtracks ÷ all steps. Every backtrack undoes an add, so it can never pass 50%.";

Colour ratio_colour(double ratio, const Palette& palette) {
    return ratio < 15 ? palette.good : ratio < 35 ? palette.warning : palette.bad;
}

void gauge(Ui& ui, Rect rect, double ratio) {
    const Palette& palette = ui.palette();
    const float thickness = ui.px(10);
    const float radius = (rect.width - thickness) / 2 - ui.px(6);
    const Point hub{rect.centre().x, rect.y + radius + thickness / 2};
    const auto arc = [&](double share, Colour colour) {
        constexpr int pieces = 24;
        Line line{{}, colour, thickness};
        for (int piece = 0; piece <= std::ceil(pieces * share); ++piece) {
            const auto angle =
                static_cast<float>(std::numbers::pi * std::min(share, 1.0 * piece / pieces));
            line.points.push_back(hub - Point{std::cos(angle), std::sin(angle)} * radius);
        }
        return line;
    };
    Scene& scene = ui.canvas();
    scene.add(arc(1, palette.edge));
    scene.add(arc(ratio / ratio_ceiling, ratio_colour(ratio, palette)));
    scene.add(Text{fmt::format("{:.1f}%", ratio), hub - Point{0, ui.px(14)},
                   ui.px(type::heading + 2), palette.text, Align::Centre, Font::Bold});
    const float size = ui.px(type::small - 1);
    const float below = ui.px(15);
    scene.add(Text{"0", hub + Point{-radius, below}, size, palette.quiet_text, Align::Centre});
    scene.add(Text{"ratio", hub + Point{0, ui.px(7)}, ui.px(type::small), palette.quiet_text,
                   Align::Centre});
    scene.add(Text{"50%", hub + Point{radius, below}, size, palette.quiet_text, Align::Centre});
}

void ratio_plot(Ui& ui, const Replay* replay) {
    const Palette& palette = ui.palette();
    const Rect frame = ui.place(
        {0, ui.px(58)}, "The backtrack ratio from the first step to this one, from 0 to 50%");
    Rect plot = frame.inset(ui.px(6));
    const Rect label = plot.cut_top(ui.px(13));
    Scene& scene = ui.canvas();
    scene.add(Box{frame, palette.backdrop, ui.px(8)});
    scene.add(Text{"ratio over time",
                   {label.x, label.centre().y - ui.px(2)},
                   ui.px(type::small - 1),
                   palette.quiet_text});
    if (replay == nullptr) return;
    const int position = replay->position();
    const int samples = std::min(position, 90);
    const float width = plot.width * std::min(1.F, static_cast<float>(position) / 30);
    Line line{{}, ratio_colour(replay->cost().ratio(), palette), ui.px(2)};
    for (int sample = 0; sample <= samples && samples > 0; ++sample) {
        const double along = 1.0 * sample / samples;
        const double ratio =
            replay->recording().cost_at(static_cast<int>(std::lround(along * position))).ratio();
        line.points.push_back({plot.x + width * static_cast<float>(along),
                               plot.bottom() - plot.height * static_cast<float>(std::min(
                                                                 1.0, ratio / ratio_ceiling))});
    }
    scene.add(std::move(line));
}

void counters(Ui& ui, Cost cost, bool with_ratio) {
    const Palette& palette = ui.palette();
    const float width = share_of_row(ui, with_ratio ? 3 : 2);
    figure_tile(ui, width, "Cells added", with_commas(cost.adds), palette.good,
                "Every ADD so far, also those since undone");
    same_row();
    figure_tile(ui, width, "Backtracks", with_commas(cost.backtracks), palette.bad,
                "Every time that a cell was given up again");
    if (!with_ratio) return;
    same_row();
    figure_tile(ui, width, "Ratio", fmt::format("{:.1f}%", cost.ratio()),
                ratio_colour(cost.ratio(), palette), ratio_tooltip);
}

void full_cost(Ui& ui, const Replay* replay, Cost cost) {
    heading(ui, "Recursion Cost");
    counters(ui, cost, false);
    gauge(ui, ui.place({ui.px(128), ui.px(80)}, ratio_tooltip), cost.ratio());
    same_row();
    ImGui::BeginGroup();
    fact(ui, "Undone", fmt::format("{:.0f}%", cost.work_undone()),
         "Work undone: backtracks ÷ cells added");
    fact(ui, "Depth", with_commas(replay != nullptr ? replay->stack().size() : 0),
         "How many calls deep the recursion is, below the first");
    paragraph(ui, "50% is the ceiling: each ✗ undoes a ▶.", {.size = type::small - 1});
    ImGui::EndGroup();
    ratio_plot(ui, replay);
}

}  // namespace

void run_figures(Ui& ui) {
    const Replay* const replay = ui.world.stage().replay();
    const Cost cost = replay != nullptr ? replay->cost() : Cost{};
    // The other views need the room more.
    ui.world.view == game::View::Log ? full_cost(ui, replay, cost) : counters(ui, cost, true);
    view_tabs(ui);
}

}  // namespace skerry::window
