#include "ui/views/views.hpp"

#include "ui/mode_panels.hpp"
#include "ui/widgets.hpp"

namespace skerry::window {
namespace {

using game::Transport;
using game::View;

void jump_buttons(Ui& ui, Rect row) {
    const bool can_jump = ui.world.stage().narrator && !ui.world.stage().at_end();
    const float whole = row.width;
    const auto jump = [&](float share, std::string_view label, std::string_view tooltip,
                          Transport move) {
        const Rect rect = row.cut_left(std::round(whole * share));
        row.cut_left(ui.px(space::tight));
        if (button_at(ui, rect, label, {.tooltip = tooltip, .enabled = can_jump})) ui.send(move);
    };
    jump(0.28F, "Next ✗", "Jump to the next backtrack (N)", Transport::NextBacktrack);
    jump(0.3F, "Step out", "Run until this call returns (O)", Transport::StepOut);
    jump(0.42F, "Skip doomed", "Run until the branch that is bound to fail is undone (J)",
         Transport::SkipDoomed);
}

}  // namespace

void view_with_jumps(Ui& ui) {
    Rect rect = ui.room();
    // In a small sheet the jumps lie below the fold, as the view needs the room more.
    Rect jumps{rect.x, rect.bottom() + ui.px(space::small), rect.width, ui.row()};
    const bool has_jumps = ui.world.view != View::Log;
    if (has_jumps && (!ui.compact() || rect.height > ui.px(200))) {
        jumps = rect.cut_bottom(ui.row());
        rect.cut_bottom(ui.px(space::small));
    }
    current_view(ui, rect, ui.px(13));
    if (has_jumps) jump_buttons(ui, jumps);
}

void current_view(Ui& ui, Rect rect, float size) {
    if (rect.empty()) return;
    const View view = ui.world.view;
    if (view == View::Log) return log_view(ui, rect, size);
    if (view == View::Code) return code_view(ui, rect, size);
    if (!ui.world.stage().narrator) {
        return write_lines(ui, rect, "Start a backtracking run, and this view follows it.", size,
                           ui.palette().quiet_text);
    }
    (view == View::Stack ? stack_view : view == View::Tree ? tree_view : heat_view)(ui, rect, size);
}

bool shows_heat(const game::World& world) {
    return world.view == View::Heat && world.stage().narrator &&
           figures_shown(world) == Figures::Run;
}

void write_lines(Ui& ui, Rect& rect, std::string_view text, float size, Colour colour) {
    Scene& scene = ui.canvas();
    for (std::string& line : ui.wrapped(text, rect.width, size)) {
        const Rect row = rect.cut_top(std::round(size * 1.3F));
        if (row.height >= size)
            scene.add(Text{std::move(line), {row.x, row.centre().y}, size, colour});
    }
}

std::optional<double> slow_phase(const game::World& world) {
    const auto& playback = world.stage().playback;
    if (!playback || !playback->playing || playback->clock.steps_per_second > 1.6 ||
        world.preferences.reduced_motion) {
        return std::nullopt;
    }
    return std::clamp(playback->phase(), 0.0, 0.999);
}

}  // namespace skerry::window
