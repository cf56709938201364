#include <fmt/core.h>

#include "platform/sdl.hpp"
#include "shared/mode_rules.hpp"
#include "ui/panel.hpp"
#include "ui/panels/panels.hpp"
#include "ui/widgets.hpp"

namespace skerry::window {
namespace {

void logo(Ui& ui, Rect rect) {
    const Palette& palette = ui.palette();
    const Point centre{rect.x + ui.px(13), rect.centre().y};
    Scene& scene = ui.canvas();
    scene.add(Box{Rect::around(centre, ui.px(13)), palette.water, ui.px(8)});
    scene.add(Box{Rect::around(centre, ui.px(9)), palette.land, ui.px(6)});
    scene.add(disc(centre, ui.px(5), palette.seed));
    scene.add(Text{"Skerry", centre + Point{ui.px(21), 0}, ui.px(type::heading), palette.text,
                   Align::Left, Font::Bold});
}

float tab_width(const Ui& ui, std::string_view label) {
    return button_width(ui, label) + ui.px(space::tight);
}

/// Takes a flat button's room from the left of `bar`.
bool tab(Ui& ui, Rect& bar, std::string_view label, std::string_view tooltip, bool chosen = false) {
    const Rect rect = bar.cut_left(tab_width(ui, label));
    bar.cut_left(ui.px(2));
    return !rect.empty() &&
           button_at(ui, rect, label,
                     {.tooltip = tooltip, .look = chosen ? Look::Primary : Look::Flat});
}

void share_menu(Ui& ui, bool opens) {
    menu(ui, "share", opens, ui.px(210), [&] {
        const bool has_code = game::rules_of(ui.world.mode).share_code != nullptr;
        const bool copies = menu_item(ui, "Copy share code",
                                      "Everything that decides this run (Ctrl+C)", false, has_code);
        const bool pastes =
            menu_item(ui, "Paste share code", "Open the code on the clipboard (Ctrl+V)");
        if (copies) ui.send(game::CopyCode{});
        if (pastes) ui.send(game::PasteCode{clipboard_text()});
        return copies || pastes;
    });
}

}  // namespace

void top_bar(Ui& ui) {
    Rect bar = ui.room();
    float tools_width = 0;
    for (const std::string_view label : {"Open", "Save", "Share", "⚙", "?", "⇱"})
        tools_width += tab_width(ui, label) + ui.px(2);
    Rect tools = bar.cut_right(bar.width > ui.px(860) ? tools_width : 0);
    if (bar.width > ui.px(620)) logo(ui, bar.cut_left(ui.px(132)));
    for (int key = 1; const game::Mode mode : game::all_modes) {
        const game::ModeRules& rules = game::rules_of(mode);
        const std::string tooltip = fmt::format("{} ({})", rules.summary, key++);
        if (tab(ui, bar, rules.name, tooltip, mode == ui.world.mode)) ui.send(mode);
    }
    show_menu(ui, tab(ui, bar, "Show", "Present to a room (F5)"));

    if (tab(ui, tools, "Open", "An ocean, a level or a maze; or drop it on the window (Ctrl+O)")) {
        ui.send(game::Dialog::Open);
    }
    if (tab(ui, tools, "Save", "Save, or export a picture (Ctrl+S)")) ui.send(game::Dialog::Save);
    share_menu(ui, tab(ui, tools, "Share", "Copy or paste a share code (Ctrl+C, Ctrl+V)"));
    if (tab(ui, tools, "⚙", "Theme, motion, sound and display (Ctrl+,)"))
        ui.send(game::Dialog::Settings);
    if (tab(ui, tools, "?", "Keys and colours (?)")) ui.send(game::Dialog::Help);
    if (tab(ui, tools, "⇱", "Fullscreen (F11)")) ui.send(game::Toggle{game::Switch::Fullscreen});
}

}  // namespace skerry::window
