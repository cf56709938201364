#include "core/text.hpp"
#include "replay/log.hpp"
#include "ui/panels/panels.hpp"
#include "ui/widgets.hpp"

namespace skerry::window {
namespace {

/// The ratio from the first step to this one, from 0 to its ceiling.
void ratio_so_far(Scene& scene, Rect plot, const Replay& replay, Colour colour, float width) {
    const int position = replay.position();
    const int samples = std::min(position, 40);
    if (samples < 2 || replay.cost().backtracks == 0) return;
    Line line{{}, colour, width};
    for (int sample = 0; sample <= samples; ++sample) {
        const double along = 1.0 * sample / samples;
        const double ratio =
            replay.recording().cost_at(static_cast<int>(std::lround(along * position))).ratio();
        line.points.push_back({plot.x + plot.width * static_cast<float>(along),
                               plot.bottom() - plot.height * static_cast<float>(std::min(
                                                                 1.0, ratio / ratio_ceiling))});
    }
    scene.add(std::move(line));
}

void big_ratio(Ui& ui, const Replay* replay, Cost cost) {
    const Palette& palette = ui.palette();
    Rect rect = ui.place({0, ui.px(78)},
                         "Backtracks ÷ all steps. Every backtrack undoes an add, so it can never "
                         "pass 50%. The line is the ratio so far.");
    Rect top = rect.cut_top(ui.px(48));
    Scene& scene = ui.canvas();
    scene.add(Text{fmt::format("{:.1f}%", cost.ratio()),
                   {top.x, top.centre().y - ui.px(3)},
                   ui.px(type::score),
                   palette.text,
                   Align::Left,
                   Font::Figure});
    Rect side = top.cut_right(std::min(ui.px(128), top.width - ui.px(140)));
    if (const auto outcome = outcome_shown(ui.world)) {
        const Rect pill = side.cut_top(ui.px(22));
        scene.add(Box{pill, colour_of(*outcome, palette), pill.height / 2});
        scene.add(Text{std::string(log_line(*outcome)), pill.centre(), ui.px(type::small),
                       palette.on_accent, Align::Centre, Font::Bold});
    }
    if (replay != nullptr)
        ratio_so_far(scene, side.inset(ui.px(4)), *replay, palette.bad, ui.px(2));

    draw_bar(scene, rect.cut_top(ui.px(12)), cost.ratio() / ratio_ceiling, palette.flash, palette);
    const float y = rect.centre().y + ui.px(2);
    scene.add(Text{"backtrack ratio", {rect.x, y}, ui.px(type::small), palette.quiet_text});
    scene.add(Text{
        "50% at most", {rect.right(), y}, ui.px(type::small), palette.quiet_text, Align::Right});
}

void counter(Ui& ui, float width, std::string_view name, const std::string& value, Colour colour,
             std::string_view tooltip) {
    const Rect rect = ui.place({width, ui.px(38)}, tooltip);
    const float size =
        std::min(ui.px(22), std::floor(1.5F * width / static_cast<float>(value.size())));
    Scene& scene = ui.canvas();
    scene.add(Text{value, {rect.x, rect.y + ui.px(10)}, size, colour, Align::Left, Font::Figure});
    scene.add(Text{std::string(name),
                   {rect.x, rect.y + ui.px(30)},
                   ui.px(type::small),
                   ui.palette().quiet_text});
}

}  // namespace

void recursion_cost(Ui& ui) {
    const Palette& palette = ui.palette();
    const Replay* const replay = ui.world.stage().replay();
    const Cost cost = replay != nullptr ? replay->cost() : Cost{};
    big_ratio(ui, replay, cost);

    const float quarter = share_of_row(ui, 4);
    counter(ui, quarter * 1.1F, "added", with_commas(cost.adds), palette.good,
            "Every ADD so far, also those since undone");
    same_row();
    counter(ui, quarter * 1.25F, "backtracks", with_commas(cost.backtracks), palette.bad,
            "Every time that a cell was given up again");
    same_row();
    counter(ui, quarter * 0.9F, "undone", fmt::format("{:.0f}%", cost.work_undone()), palette.text,
            "Work undone: backtracks ÷ cells added");
    same_row();
    counter(ui, quarter * 0.7F, "depth",
            with_commas(replay != nullptr ? replay->stack().size() : 0), palette.text,
            "How many calls deep the recursion is, below the first");
    if (const auto own = panels_of(ui.world.mode).under_cost) own(ui);
}

}  // namespace skerry::window
