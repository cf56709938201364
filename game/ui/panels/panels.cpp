#include "ui/panels/panels.hpp"

#include "ui/mode_panels.hpp"
#include "ui/panel.hpp"
#include "ui/widgets.hpp"

namespace skerry::window {
namespace {

/// In the order that Tab visits them.
void floating_panels(Ui& ui, const ScreenLayout& layout) {
    const ModePanels& mode = panels_of(ui.world.mode);
    tool_panels(ui, layout);
    zoom_buttons(ui, layout.board);
    if (mode.over_board != nullptr) mode.over_board(ui, layout.board);
    panel(ui, "shelf", layout.shelf, {true, Point{ui.px(16), ui.px(6)}}, [&] { mode.shelf(ui); });
    panel(ui, "transport", layout.transport, {true, Point{ui.px(6), ui.px(6)}},
          [&] { transport_bar(ui); });
    figure_panels(ui, layout);
    top_bar(ui, layout);
    status_bar(ui, layout.status);
}

/// A refusal may be too long for the status bar, and must not be missed.
void problem_card(Ui& ui, Rect board) {
    const auto& notice = ui.world.notice;
    if (!notice || !notice->is_problem || ui.world.presenter) return;
    card(ui, "problem", board, ui.px(520), [&] {
        paragraph(ui, "⚠ " + notice->text, {.size = type::body, .colour = ui.palette().warning});
        if (button(ui, "OK",
                   {.tooltip = "Put this away (Esc)", .width = ui.px(88), .look = Look::Primary})) {
            ui.send(game::DismissNotice{});
        }
    });
}

}  // namespace

void show_panels(Ui& ui, const ScreenLayout& layout, bool mouse_stirs) {
    ui.world.presenter ? presenter_panels(ui, layout, mouse_stirs) : floating_panels(ui, layout);
    problem_card(ui, layout.window.inset(ui.px(space::medium)));
    if (ui.world.dialog == game::Dialog::Help) help_dialog(ui);
    if (ui.world.dialog == game::Dialog::Settings) settings_dialog(ui);
    if (ui.world.dialog == game::Dialog::Share) share_dialog(ui);
}

std::optional<Outcome> outcome_shown(const game::World& world) {
    const game::Stage& stage = world.stage();
    if (!stage.at_end() || !stage.has_cells) return std::nullopt;
    return stage.replay()->recording().verdict().outcome;
}

Colour colour_of(Outcome outcome, const Palette& palette) {
    return std::array{palette.good, palette.bad,
                      palette.warning}[static_cast<std::size_t>(outcome)];
}

}  // namespace skerry::window
