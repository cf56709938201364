#include <imgui.h>

#include "core/text.hpp"
#include "draw/icons.hpp"
#include "shared/mode_rules.hpp"
#include "ui/fields.hpp"
#include "ui/panel.hpp"
#include "ui/panels/panels.hpp"
#include "ui/widgets.hpp"

namespace skerry::window {
namespace {

using game::Transport;

struct Move {
    std::string_view icon;
    std::string_view name;
    std::string_view key;
    Transport move;

    std::string tooltip() const { return fmt::format("{} ({})", name, key); }
};

constexpr std::array moves{Move{icon::to_start, "To the start", "Home", Transport::ToStart},
                           Move{icon::step_back, "Step back", "←", Transport::StepBack},
                           Move{icon::step_forward, "Step forward", "→", Transport::StepForward},
                           Move{icon::to_end, "To the end", "End", Transport::ToEnd}};

void play_button(Ui& ui, Rect rect) {
    const Palette& palette = ui.palette();
    const game::Stage& stage = ui.world.stage();
    const bool playing = stage.playback && stage.playback->playing;
    const bool enabled =
        stage.playback || game::rules_of(ui.world.mode).can(ui.world, game::Action::Start);
    const Item item = ui.item_at(playing ? "Pause###play" : "Play###play", rect,
                                 "Play and pause (Space)", enabled);
    if (item.pressed) ui.send(Transport::TogglePlay);
    Scene& scene = ui.canvas();
    scene.add(disc(
        rect.centre(), rect.height / 2 - (item.held ? ui.px(1) : 0),
        enabled ? mix(palette.seed, palette.paper, item.hovered ? 0.2F : 0) : palette.control));
    scene.add(Text{std::string(playing ? icon::pause : icon::play), rect.centre(), ui.px(28),
                   enabled ? palette.ink : palette.quiet_text, Align::Centre, Font::Icon});
}

std::string speed_name(const game::World& world) {
    const game::Stage& stage = world.stage();
    if (stage.playback && stage.playback->rush && !stage.at_end()) return "Auto";
    const int turbo = world.preferences.speed - game::fastest_plain_speed;
    return turbo > 0 ? fmt::format("Turbo {}", turbo)
                     : fmt::format("Speed {}", world.preferences.speed);
}

void speed_slider(Ui& ui, float width) {
    const int speed = ui.world.preferences.speed;
    const std::string tooltip =
        fmt::format("{:.1f} steps a second; past 10 come the turbo speeds (↓ ↑)",
                    game::steps_per_second(speed));
    if (const auto picked = slider(ui, "speed", speed, {game::slowest_speed, game::fastest_speed},
                                   tooltip, width)) {
        ui.send(game::SetSpeed{*picked});
    }
}

std::string step_count(const game::World& world) {
    const Replay* const replay = world.stage().replay();
    if (replay == nullptr) return "";
    return fmt::format("{} / {}", with_commas(replay->position()),
                       with_commas(replay->recording().size()));
}

/// All of the bar's controls, for when it has no room for some.
bool replay_choices(Ui& ui) {
    gap(ui);
    fact(ui, speed_name(ui.world), step_count(ui.world));
    speed_slider(ui, 0);
    if (toggle(
            ui, "Auto speed", ui.world.auto_speed,
            "Hurry a long run, so that it takes 20 seconds. Setting a speed switches this off.")) {
        ui.send(game::Toggle{game::Switch::AutoSpeed});
    }
    divider(ui);
    for (const Move& move : moves) {
        menu_command(ui, move.icon, move.name, move.tooltip(), move.move,
                     ui.world.stage().playback.has_value());
    }
    return false;
}

}  // namespace

void transport_bar(Ui& ui) {
    Rect bar = ui.room();
    const float width = bar.width;
    play_button(ui, bar.cut_left(bar.height));
    bar.cut_left(ui.px(space::tight));
    for (const Move& move : moves) {
        const bool is_step =
            move.move == Transport::StepBack || move.move == Transport::StepForward;
        if (width < ui.px(is_step ? 300 : 560)) continue;
        const Rect rect = Rect::around(bar.cut_left(ui.row()).centre(), ui.row() / 2);
        const std::string tooltip = move.tooltip();
        if (icon_button(ui, rect, move.icon, move.name,
                        {.tooltip = tooltip,
                         .look = Look::Flat,
                         .enabled = ui.world.stage().playback.has_value()})) {
            ui.send(move.move);
        }
    }

    const bool has_slider = width > ui.px(680);
    Rect speed = bar.cut_right(has_slider ? ui.px(186) : bar.height);
    const Rect count = bar.cut_right(width > ui.px(760) ? ui.px(112) : 0);
    bar.cut_left(ui.px(space::tight));
    timeline(ui, bar);
    if (!count.empty()) {
        write_within(ui, count.inset(ui.px(2)), step_count(ui.world), ui.px(type::small),
                     ui.palette().quiet_text, Align::Centre);
    }
    const ButtonStyle style{.tooltip = "Speed, and more", .look = Look::Flat};
    const bool opens = has_slider ? button_at(ui, speed.cut_left(ui.px(78)),
                                              speed_name(ui.world) + "###Speed", style)
                                  : icon_button(ui, speed, icon::speed, "Speed", style);
    menu(ui, "replay", opens, ui.px(260), [&] { return replay_choices(ui); });
    if (!has_slider) return;
    ImGui::SetCursorScreenPos(
        {speed.x, speed.centre().y - (ui.compact() ? ui.row() : ui.px(24)) / 2});
    speed_slider(ui, speed.width - ui.px(space::medium));
}

}  // namespace skerry::window
