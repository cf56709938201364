#include "ui/layout.hpp"

#include <cmath>

#include "ui/mode_panels.hpp"

namespace skerry::window {
namespace {

// In the design's pixels.
constexpr Point smallest_design{330, 330};
constexpr Point smallest_wide{1000, 600};

float scale_for(Point window, float pixel_ratio, const game::Preferences& preferences) {
    // Large windows give a little more than their share to the board.
    const float plain = std::max(pixel_ratio, 0.9F * std::min(window.x / 1280, window.y / 720));
    const float most = std::min(window.x / smallest_design.x, window.y / smallest_design.y);
    return std::floor(20 * std::min(plain * game::text_sizes[preferences.text_size], most) +
                      0.01F) /
           20;
}

void lay_out_presenter(ScreenLayout& layout, const game::World& world) {
    Rect free = layout.window;
    // 34 pixels at 1920×1080, and in proportion to the area elsewhere.
    const float base =
        std::max(34 * std::sqrt(free.width * free.height / (1920 * 1080)), 15 * layout.scale);
    const float size =
        std::round(base * (1 + 0.12F * static_cast<float>(world.preferences.text_step)));
    const bool upright = free.height > free.width;
    layout.text_size = size;
    free = free.inset(std::round(base * 0.6F));
    layout.headline = free.cut_top(std::max((upright ? 3.2F : 2.2F) * size, 48 * layout.scale));
    layout.caption = free.cut_bottom((upright ? 5.6F : 3.1F) * size);
    const bool has_view = world.view != game::View::Log && world.view != game::View::Heat &&
                          figures_shown(world) == Figures::Run;
    if (has_view) {
        const float ems = world.view == game::View::Code ? 28 : 23;
        layout.inside_view = upright ? free.cut_bottom(free.height * 0.45F)
                                     : free.cut_right(std::min(ems * size, free.width * 0.62F));
        layout.inside_view = layout.inside_view.inset(std::round(size / 6));
    }
    const bool beside = !has_view && free.width > 1.9F * free.height;
    layout.figures = beside ? free.cut_right(10.5F * size) : free.cut_bottom(3.6F * size);
    layout.board = free;
}

/// Cuts the parts from the window one after another, each with a gap after it.
class Cutter {
public:
    Cutter(ScreenLayout& layout, const game::World& world)
        : layout_(layout),
          world_(world),
          panels_(panels_of(world.mode)),
          gap_(px(layout.compact ? 8 : 12)),
          free_(layout.window.inset(gap_)) {}

    void cut() {
        const bool upright = layout_.compact && free_.height > 0.85F * free_.width;
        const bool has_figures = figures_shown(world_) != Figures::None;
        // All but the widest windows have room for one sheet.
        const bool figures = has_figures && world_.figures_open.value_or(!layout_.compact) &&
                             !(world_.controls_open && (layout_.compact || free_.width < px(1150)));
        layout_.top_bar = top(44);
        upright ? cut_upright(figures) : cut_across(figures);

        if (has_figures && !figures && !(upright && world_.controls_open && free_.height < px(260)))
            cut_summary(upright);
        // Under a sheet, the little room that is left goes to the board.
        const bool crowded =
            free_.height < px(upright ? 330 : 300) && (figures || world_.controls_open);
        if (panels_.has_shelf != nullptr && panels_.has_shelf(world_) && !crowded) {
            cut_shelf();
        }
        const float lines = free_.width < px(480) ? 3 : free_.width < px(820) ? 2 : 1;
        layout_.status = free_.cut_bottom(px(crowded && upright ? 36 : 6 + 16 * lines));
        layout_.board = free_;
    }

private:
    float px(float length) const { return std::round(length * layout_.scale); }
    Rect top(float length) { return with_gap(&Rect::cut_top, px(length)); }
    Rect bottom(float length) { return with_gap(&Rect::cut_bottom, px(length)); }
    Rect with_gap(Rect (Rect::*cut_side)(float), float pixels) {
        const Rect part = (free_.*cut_side)(std::round(pixels));
        (free_.*cut_side)(gap_ - px(2));
        return part;
    }

    void cut_transport() {
        if (panels_.has_transport == nullptr || panels_.has_transport(world_)) {
            layout_.transport = bottom(layout_.compact ? 56 : 52);
        }
    }

    void cut_upright(bool figures) {
        const float sheet = 0.5F * free_.height;
        if (!figures) layout_.tools = bottom(64);
        if (world_.controls_open) {
            layout_.controls = with_gap(&Rect::cut_bottom, sheet);
            return;
        }
        if (figures) layout_.figures = with_gap(&Rect::cut_bottom, sheet);
        cut_transport();
    }

    void cut_across(bool figures) {
        layout_.tools = with_gap(&Rect::cut_left, px(68));
        if (world_.controls_open) layout_.controls = with_gap(&Rect::cut_left, px(290));
        if (figures) layout_.figures = with_gap(&Rect::cut_right, px(316));
        cut_transport();
    }

    /// A low window has no room for one more row, so there the shelf shares the transport's.
    void cut_shelf() {
        Rect& transport = layout_.transport;
        if (transport.empty() || free_.height > px(300) || transport.width < px(520)) {
            layout_.shelf = bottom(free_.width < px(560) && free_.height > px(300) ? 96 : 64);
            return;
        }
        layout_.shelf = transport.cut_right(std::round(0.62F * transport.width));
        transport.cut_right(gap_);
    }

    /// In the top bar if that has room to spare, and else below it.
    void cut_summary(bool upright) {
        const float width = px(300);
        const float spare = layout_.top_bar.width - px(250);
        if (!layout_.compact || upright || spare < width) {
            layout_.summary = top(44);
            if (!upright) layout_.summary = layout_.summary.cut_right(width);
        } else {
            layout_.summary = layout_.top_bar;
            layout_.summary.cut_left(spare > width + px(110) ? px(110) : 0);
            layout_.summary.width = width;
        }
    }

    ScreenLayout& layout_;
    const game::World& world_;
    const ModePanels& panels_;
    float gap_;
    Rect free_;
};

}  // namespace

ScreenLayout layout_for(Point window, float pixel_ratio, const game::World& world) {
    const float scale = scale_for(window, pixel_ratio, world.preferences);
    ScreenLayout layout{
        .scale = scale,
        .compact = window.x < smallest_wide.x * scale || window.y < smallest_wide.y * scale,
        .window = {0, 0, window.x, window.y}};
    world.presenter ? lay_out_presenter(layout, world) : Cutter(layout, world).cut();
    return layout;
}

}  // namespace skerry::window
