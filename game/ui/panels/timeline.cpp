#include "core/text.hpp"
#include "ui/fields.hpp"
#include "ui/panels/panels.hpp"

namespace skerry::window {

void timeline(Ui& ui, Rect rect) {
    const Palette& palette = ui.palette();
    const Replay* const replay = ui.world.stage().replay();
    const int length = replay != nullptr ? replay->recording().size() : 0;
    const Item item = ui.item_at(
        "Timeline", rect,
        "How deep the run is at each step, red where it backs up. Drag to go to any step.",
        length > 0);
    const Rect plot{rect.x + ui.px(4), rect.centre().y - ui.px(16), rect.width - ui.px(8),
                    ui.px(32)};
    Scene& scene = ui.canvas();
    if (length == 0 || plot.empty()) {
        scene.add(Box{
            {plot.x, plot.centre().y - ui.px(3), plot.width, ui.px(6)}, palette.control, ui.px(3)});
        return;
    }
    if (const auto picked = dragged_value(item, plot, replay->position(), {0, length}))
        ui.send(game::Seek{*picked});

    const Recording& recording = replay->recording();
    const int bars = std::clamp(static_cast<int>(plot.width / ui.px(4)), 1, length);
    const auto start_of = [&](int bar) {
        return static_cast<int>(std::int64_t{length} * bar / bars);
    };
    const auto depth_at = [&](int position) {
        const Cost cost = recording.cost_at(position);
        return std::max(0, cost.adds - cost.backtracks);
    };
    int deepest = 1;
    for (int bar = 1; bar <= bars; ++bar) deepest = std::max(deepest, depth_at(start_of(bar)));

    const float pitch = plot.width / static_cast<float>(bars);
    const float width = std::max(1.F, std::floor(pitch) - ui.px(pitch > ui.px(8) ? 2 : 1));
    for (int bar = 0; bar < bars; ++bar) {
        const int from = start_of(bar);
        const int to = start_of(bar + 1);
        // Where a bar stands for many steps, it is red if a fair share of them are backtracks.
        const int undone = recording.cost_at(to).backtracks - recording.cost_at(from).backtracks;
        const Colour colour =
            3 * undone >= to - from ? palette.flash : mix(palette.land, palette.trail, 0.35F);
        const float height = std::round(std::lerp(
            ui.px(4), plot.height, static_cast<float>(depth_at(to)) / static_cast<float>(deepest)));
        scene.add(Box{{std::round(plot.x + pitch * static_cast<float>(bar)), plot.bottom() - height,
                       width, height},
                      from < replay->position() ? colour : mix(colour, palette.panel, 0.7F),
                      width > ui.px(4) ? ui.px(2) : 0});
    }
    const float x =
        plot.x + plot.width * static_cast<float>(replay->position()) / static_cast<float>(length);
    scene.add(Box{{std::round(x) - ui.px(2), plot.y - ui.px(4), ui.px(4), plot.height + ui.px(8)},
                  palette.text,
                  ui.px(2)});
}

}  // namespace skerry::window
