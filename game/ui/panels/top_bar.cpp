#include <imgui.h>

#include "draw/icons.hpp"
#include "platform/host.hpp"
#include "shared/mode_rules.hpp"
#include "ui/panel.hpp"
#include "ui/panels/panels.hpp"
#include "ui/widgets.hpp"

namespace skerry::window {
namespace {

using game::Dialog;
using game::Switch;

std::string mode_tooltip(game::Mode mode) {
    return fmt::format("{} ({})", game::rules_of(mode).summary, static_cast<int>(mode) + 1);
}

/// In the middle of the window, each as wide as the widest, so that none ever moves. The
/// board's title goes to their left.
void mode_tabs(Ui& ui, Rect bar, float middle) {
    const float width = button_width(ui, "Challenge");
    const float rim = ui.px(5);
    const float whole = width * (game::all_modes.size() + 1) + 2 * rim;
    const Rect pill{std::round(std::min(middle - whole / 2, bar.right() - whole)), bar.y, whole,
                    bar.height};
    draw_card(ui.canvas(), ui, pill, pill.height / 2);
    const float after_logo = bar.x + ui.px(112);
    const Rect title{after_logo, bar.y + ui.px(4), pill.x - after_logo - ui.px(space::medium),
                     bar.height - ui.px(4)};
    if (title.width > ui.px(150)) {
        write_within(ui, title, game::rules_of(ui.world.mode).title(ui.world), ui.px(13),
                     ui.palette().on_sea, Align::Left);
    }
    Rect free = pill.inset(rim);
    for (const game::Mode mode : game::all_modes) {
        const std::string tooltip = mode_tooltip(mode);
        const Look look = mode == ui.world.mode ? Look::Primary : Look::Flat;
        if (button_at(ui, free.cut_left(width), game::rules_of(mode).name,
                      {.tooltip = tooltip, .look = look}))
            ui.send(mode);
    }
    const bool opens =
        button_at(ui, free, "Show", {.tooltip = "Present to a room (F5)", .look = Look::Flat});
    menu(ui, "show", opens, ui.px(250), [&] { return show_choices(ui); });
}

void mode_menu(Ui& ui, Rect rect) {
    ImGui::SetCursorScreenPos({rect.x, rect.y});
    const std::string label = fmt::format("{}###mode", game::rules_of(ui.world.mode).name);
    const bool opens = drop_button(ui, label, {.width = rect.width, .look = Look::Floating});
    menu(ui, "modes", opens, ui.px(250), [&] {
        bool picked = false;
        for (const game::Mode mode : game::all_modes) {
            if (!menu_item(ui, game::rules_of(mode).name, mode_tooltip(mode),
                           mode == ui.world.mode))
                continue;
            ui.send(mode);
            // A sheet that stayed open would hide the new mode's tools.
            ui.send(game::Toggle{Switch::Figures, false});
            ui.send(game::Toggle{Switch::Controls, false});
            picked = true;
        }
        divider(ui);
        return show_choices(ui) || picked;
    });
}

bool share_choices(Ui& ui) {
    const bool has_code = game::rules_of(ui.world.mode).share_code != nullptr;
    const bool links = ui.world.has_site();
    bool picked =
        menu_command(ui, links ? icon::link : icon::copy, links ? "Copy link" : "Copy share code",
                     "To pass this board on (Ctrl+C)", game::CopyCode{}, has_code);
    picked |= menu_command(ui, icon::qr_code, "Show QR code", "A link to this, for a room to scan",
                           Dialog::Share, has_code);
    const bool pastes = button(ui, "Paste",
                               {"Open the link, share code or maze on the clipboard (Ctrl+V)", 0,
                                Look::Flat, true, Align::Left, icon::paste});
    if (pastes) host::ask_for_paste();
    return picked || pastes;
}

bool main_choices(Ui& ui) {
    const game::World& world = ui.world;
    const bool has_cells = world.stage().has_cells;
    bool picked = menu_command(
        ui, icon::open, "Open",
        "An ocean, a level, a maze or a show; or drop it on the window (Ctrl+O)", Dialog::Open);
    picked |= menu_command(ui, icon::save, "Save", "Save, or export a picture (Ctrl+S)",
                           Dialog::Save, game::rules_of(world.mode).save != nullptr);
    if (ui.compact()) picked |= share_choices(ui);
    divider(ui);
    picked |=
        menu_command(ui, icon::grid, world.grid ? "Hide the grid###grid" : "Show the grid###grid",
                     "Numbers, rows and columns. The Code and Stack views always show them. (#)",
                     game::Toggle{Switch::Grid}, has_cells);
    // These leave the menu open, to be pressed again.
    menu_command(ui, icon::zoom_in, "Zoom in", "(+, or the wheel)", game::Zoom{1.5F}, has_cells);
    menu_command(ui, icon::zoom_out, "Zoom out", "(−)", game::Zoom{1 / 1.5F},
                 world.stage().camera.zoom > 1);
    if (ui.compact()) {
        picked |= menu_command(ui, icon::fullscreen, "Fullscreen", "(F11)",
                               game::Toggle{Switch::Fullscreen});
    }
    divider(ui);
    picked |= menu_command(ui, icon::settings, "Settings",
                           "Theme, text size, motion and display (Ctrl+,)", Dialog::Settings);
    return menu_command(ui, icon::help, "Help", "What is what, and the keys (?)", Dialog::Help) ||
           picked;
}

/// Takes their room from the right of `bar`.
void corner_buttons(Ui& ui, Rect& bar) {
    const auto round_button = [&](std::string_view icon, std::string_view name,
                                  std::string_view tooltip) {
        const Rect rect = bar.cut_right(bar.height);
        bar.cut_right(ui.px(6));
        return icon_button(ui, rect, icon, name, {.tooltip = tooltip, .look = Look::Floating});
    };
    menu(ui, "main", round_button(icon::menu, "Menu", "Open, save, settings and help"), ui.px(230),
         [&] { return main_choices(ui); });
    if (!ui.compact()) {
        if (round_button(ui.world.fullscreen ? icon::fullscreen_exit : icon::fullscreen,
                         "Fullscreen", "Fullscreen (F11)")) {
            ui.send(game::Toggle{Switch::Fullscreen});
        }
        menu(ui, "share",
             round_button(icon::share, "Share", "Pass this on, or paste what you were sent"),
             ui.px(230), [&] { return share_choices(ui); });
    }
    game::Preferences preferences = ui.world.preferences;
    if (round_button(preferences.sound ? icon::sound_on : icon::sound_off, "Sound",
                     preferences.sound ? "Sound is on (M)" : "Sound is off (M)")) {
        preferences.sound = !preferences.sound;
        ui.send(game::SetPreferences{preferences});
    }
}

}  // namespace

void top_bar(Ui& ui, const ScreenLayout& layout) {
    // The summary may lie in the bar, between the logo and the buttons.
    Rect bar = layout.top_bar;
    const bool shares_bar = !layout.summary.empty() && layout.summary.y == bar.y;
    Rect logo = bar;
    if (shares_bar) {
        logo.width = layout.summary.x - bar.x;
        bar.cut_left(layout.summary.right() - bar.x);
    }
    panel(ui, "top bar", bar, {.padding = Point{}}, [&] {
        corner_buttons(ui, bar);
        ui.compact() ? mode_menu(ui, bar.cut_right(ui.px(124)))
                     : mode_tabs(ui, bar, layout.window.centre().x);
    });
    if (!shares_bar) logo.width = bar.width;
    if (logo.width < ui.px(84)) return;
    panel(ui, "logo", logo.cut_left(ui.px(104)), {.padding = Point{}}, [&] {
        const Rect rect = ui.room();
        const Point at{rect.x + ui.px(4), rect.centre().y};
        const float size = ui.px(ui.compact() ? 25 : 28);
        Scene& scene = ui.canvas();
        scene.add(Text{"Skerry", at + Point{0, ui.px(2)}, size,
                       mix(ui.palette().sea, ui.palette().ink, 0.45F), Align::Left, Font::Figure});
        scene.add(Text{"Skerry", at, size, ui.palette().paper, Align::Left, Font::Figure});
    });
}

}  // namespace skerry::window
