#include "ui/panels/panels.hpp"

#include "ui/mode_panels.hpp"
#include "ui/panel.hpp"
#include "ui/widgets.hpp"

namespace skerry::window {
namespace {

void docked_panels(Ui& ui, const ScreenLayout& layout) {
    const ModePanels& mode = panels_of(ui.world.mode);
    const bool own_figures = figures_shown(ui.world) == Figures::Own;
    const Colour surface = ui.palette().panel;
    const Point bar_padding{ui.px(space::medium), ui.px(space::small)};
    const Point flat{ui.px(space::medium), 0};
    const std::string controls = "controls " + std::to_string(static_cast<int>(ui.world.mode));

    // In the order that Tab visits them.
    panel(ui, controls.c_str(), layout.controls, {.colour = surface, .scrolls = true},
          [&] { mode.controls(ui); });
    panel(ui, "board header", layout.board_header, {.padding = flat}, [&] { board_header(ui); });
    if (mode.over_board != nullptr) mode.over_board(ui, layout.board);
    panel(ui, "shelf", layout.shelf, {.padding = flat}, [&] { mode.shelf(ui); });
    panel(ui, "transport", layout.transport, {surface, bar_padding}, [&] { transport_bar(ui); });
    panel(ui, "figures", layout.figures, {.colour = surface, .scrolls = own_figures},
          [&] { own_figures ? mode.figures(ui) : run_figures(ui); });
    panel(ui, "top bar", layout.top_bar, {surface, bar_padding}, [&] { top_bar(ui); });
    panel(ui, "status", layout.status, {ui.palette().control, flat}, [&] { status_bar(ui); });
}

/// A refusal may be too long for the status bar, and must not be missed.
void problem_card(Ui& ui, Rect board) {
    const auto& notice = ui.world.notice;
    if (!notice || !notice->is_problem || ui.world.presenter) return;
    card(ui, "problem", board.cut_top(ui.px(190)), ui.px(520), [&] {
        paragraph(ui, "⚠ " + notice->text, {.size = type::body, .colour = ui.palette().warning});
        if (button(ui, "OK", {.tooltip = "Put this away (Esc)", .width = ui.px(80)})) {
            ui.send(game::DismissNotice{});
        }
    });
}

}  // namespace

void show_panels(Ui& ui, const ScreenLayout& layout, bool mouse_stirs) {
    ui.world.presenter ? presenter_panels(ui, layout, mouse_stirs) : docked_panels(ui, layout);
    problem_card(ui, layout.board);
    if (ui.world.dialog == game::Dialog::Help) help_dialog(ui);
    if (ui.world.dialog == game::Dialog::Settings) settings_dialog(ui);
}

Colour colour_of(Outcome outcome, const Palette& palette) {
    return std::array{palette.good, palette.bad,
                      palette.warning}[static_cast<std::size_t>(outcome)];
}

}  // namespace skerry::window
