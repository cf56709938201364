#include <fmt/core.h>
#include <imgui.h>

#include "core/text.hpp"
#include "shared/mode_rules.hpp"
#include "ui/fields.hpp"
#include "ui/panels/panels.hpp"
#include "ui/widgets.hpp"

namespace skerry::window {
namespace {

using game::Transport;

void play_button(Ui& ui, Rect rect) {
    const game::Stage& stage = ui.world.stage();
    std::string_view label = "▶  Start###play";
    if (stage.playback) {
        label = stage.playback->playing ? "❚❚  Pause###play"
                : stage.at_end()        ? "↺  Replay###play"
                                        : "▶  Resume###play";
    }
    const bool enabled =
        stage.playback || game::rules_of(ui.world.mode).can(ui.world, game::Action::Start);
    if (button_at(ui, rect, label,
                  {.tooltip = "Start, pause and resume (Space)",
                   .look = Look::Primary,
                   .enabled = enabled})) {
        ui.send(Transport::TogglePlay);
    }
}

void slider_label(Ui& ui, Rect label, std::string text, Align align) {
    const float x =
        align == Align::Left ? label.x + ui.px(space::small) : label.right() - ui.px(space::small);
    ui.canvas().add(Text{std::move(text),
                         {x, label.centre().y},
                         ui.px(type::small + 1),
                         ui.palette().quiet_text,
                         align});
}

std::optional<int> slider_at(Ui& ui, Rect rect, std::string_view id, int value, Range range,
                             std::string_view tooltip) {
    ImGui::SetCursorScreenPos({rect.x, rect.centre().y - ui.px(10)});
    return slider(ui, id, value, range, tooltip, std::max(rect.width, 1.F));
}

void speed_slider(Ui& ui, Rect rect) {
    const int speed = ui.world.preferences.speed;
    const game::Stage& stage = ui.world.stage();
    const bool paces_itself = stage.playback && stage.playback->rush && !stage.at_end();
    const int turbo = speed - game::fastest_plain_speed;
    slider_label(ui, rect.cut_left(ui.px(90)),
                 paces_itself ? "Auto"
                 : turbo > 0  ? fmt::format("Turbo {}", turbo)
                              : fmt::format("Speed {}", speed),
                 Align::Right);
    const std::string tooltip =
        fmt::format("{:.1f} steps a second; past 10 come the turbo speeds (↓ ↑)",
                    game::steps_per_second(speed));
    if (const auto picked = slider_at(ui, rect, "speed", speed,
                                      {game::slowest_speed, game::fastest_speed}, tooltip)) {
        ui.send(game::SetSpeed{*picked});
    }
}

void timeline(Ui& ui, Rect rect) {
    const Replay* const replay = ui.world.stage().replay();
    const int position = replay != nullptr ? replay->position() : 0;
    const int length = replay != nullptr ? replay->recording().size() : 0;
    if (rect.width > ui.px(240)) {
        slider_label(ui, rect.cut_right(ui.px(140)),
                     fmt::format("{} / {}", with_commas(position), with_commas(length)),
                     Align::Left);
    }
    if (const auto picked =
            slider_at(ui, rect, "timeline", position, {0, length}, "Drag to any step of the run")) {
        ui.send(game::Seek{*picked});
    }
}

}  // namespace

void transport_bar(Ui& ui) {
    Rect bar = ui.room();
    const auto next = [&](float width) {
        const Rect rect = bar.cut_left(ui.px(width));
        bar.cut_left(ui.px(space::tight));
        return rect;
    };
    const bool has_run = ui.world.stage().playback.has_value();
    const auto mover = [&](std::string_view label, std::string_view tooltip, Transport move) {
        if (bar.width > ui.px(40) &&
            button_at(ui, next(40), label, {.tooltip = tooltip, .enabled = has_run}))
            ui.send(move);
    };
    play_button(ui, next(122));
    mover("◀◀", "Back to the start (Home)", Transport::ToStart);
    mover("❙◀", "Step back (←)", Transport::StepBack);
    mover("▶❙", "Step forward (→)", Transport::StepForward);
    mover("▶▶", "Skip to the end (End)", Transport::ToEnd);
    if (bar.width < ui.px(320)) return;
    const Rect speed = bar.cut_right(ui.px(250));
    bar.cut_left(ui.px(space::medium));
    timeline(ui, bar);
    speed_slider(ui, speed);
}

}  // namespace skerry::window
