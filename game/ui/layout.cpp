#include "ui/layout.hpp"

#include "ui/mode_panels.hpp"

namespace skerry::window {
namespace {

ScreenLayout presenter_layout(Rect free, const game::World& world, float scale) {
    // 34 pixels at 1920×1080, and in proportion to the area elsewhere.
    const float base = 34 * std::sqrt(free.width * free.height / (1920 * 1080));
    const float size =
        std::round(base * (1 + 0.12F * static_cast<float>(world.preferences.text_step)));
    ScreenLayout layout{.scale = scale, .text_size = size};
    free = free.inset(std::round(base * 0.7F));
    layout.headline = free.cut_top(2.3F * size);
    layout.caption = free.cut_bottom(3.1F * size);
    const bool has_view = world.view != game::View::Log && world.view != game::View::Heat &&
                          figures_shown(world) == Figures::Run;
    if (has_view) {
        const float ems = world.view == game::View::Code ? 28 : 23;
        layout.inside_view = free.cut_right(std::min(ems * size, free.width * 0.62F));
        layout.inside_view.cut_left(base / 2);
    }
    const bool beside = !has_view && free.width > 1.9F * free.height;
    layout.figures = beside ? free.cut_right(10.5F * size) : free.cut_bottom(3.6F * size);
    layout.board = free;
    return layout;
}

}  // namespace

ScreenLayout layout_for(Point window, const game::World& world) {
    Rect free{0, 0, window.x, window.y};
    // Large windows give a little more than their share to the board.
    const float fit = std::min(window.x / 1280, window.y / 720);
    const float scale =
        std::round(20 * (fit > 1 ? std::max(1.F, 0.9F * fit) : std::max(fit, 0.9F))) / 20;
    if (world.presenter) return presenter_layout(free, world, scale);

    const auto px = [scale](float length) { return std::round(length * scale); };
    const ModePanels& panels = panels_of(world.mode);
    ScreenLayout layout{.scale = scale};
    if (free.height > px(300)) {
        layout.top_bar = free.cut_top(px(44));
        layout.status = free.cut_bottom(px(30));
    }
    if (panels.has_transport == nullptr || panels.has_transport(world)) {
        layout.transport = free.cut_bottom(px(48));
    }
    const bool reads_inside = world.view != game::View::Log && figures_shown(world) == Figures::Run;
    if (free.width > px(900) && figures_shown(world) != Figures::None) {
        layout.figures = free.cut_right(px(reads_inside ? 360 : 288));
    }
    if (free.width > px(480)) layout.controls = free.cut_left(px(236));
    layout.board_header = free.cut_top(px(36));
    if (panels.shelf != nullptr && free.height > px(360)) layout.shelf = free.cut_bottom(px(70));
    layout.board = free;
    return layout;
}

}  // namespace skerry::window
