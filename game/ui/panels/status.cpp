#include "core/text.hpp"
#include "draw/icons.hpp"
#include "shared/mode_rules.hpp"
#include "ui/panel.hpp"
#include "ui/panels/panels.hpp"
#include "ui/widgets.hpp"

namespace skerry::window {
namespace {

/// Brief work is over before a progress bar could be read.
constexpr double progress_shows_after_seconds = 0.3;

void job_progress(Ui& ui, Rect rect, const game::Jobs::Job& job) {
    const Palette& palette = ui.palette();

    if (button_at(ui, rect.cut_right(ui.px(80)), "Cancel",
                  {.tooltip = "Stop this work", .look = Look::Primary})) {
        ui.send(game::CancelWork{});
    }
    const Rect bar = rect.cut_right(ui.px(90)).inset(ui.px(space::small));
    rect.cut_left(ui.px(space::medium));
    write_within(ui, rect, job.lane.label, ui.px(type::small), palette.text, Align::Left);
    draw_bar(ui.canvas(), {bar.x, rect.centre().y - ui.px(4), bar.width, ui.px(8)},
             job.progress.fraction(), palette.accent, palette);
}

}  // namespace

std::string status_line(const game::World& world) {
    if (world.notice) return world.notice->text;
    const game::Stage& stage = world.stage();
    // Sentences that change more than twice a second cannot be read.
    constexpr double readable_steps_per_second = 2.5;
    const bool dwells = stage.narrator && !stage.at_end() &&
                        (!stage.playback->playing ||
                         stage.playback->clock.steps_per_second < readable_steps_per_second);
    return dwells ? stage.narrator->why(*stage.replay()) : game::rules_of(world.mode).hint(world);
}

void status_bar(Ui& ui, Rect bar) {
    const Palette& palette = ui.palette();
    const game::Jobs::Job* const job = ui.world.jobs.oldest();
    if (job != nullptr && job->age > progress_shows_after_seconds) {
        Rect card = bar.cut_right(ui.px(bar.width < ui.px(640) ? 640 : 330));
        card = {card.x, card.bottom() - ui.row(), card.width, ui.row()};
        panel(ui, "progress", card, {true, Point{}}, [&] { job_progress(ui, card, *job); });
    }
    panel(ui, "status", bar, {.padding = Point{}}, [&] {
        const float width = ui.px(ui.world.stage().board.cols > 999 ? 96 : 68);
        const Rect place = bar.cut_right(bar.width > ui.px(700) ? width : 0);
        if (const auto cell = ui.world.stage().pointed_cell(); cell && !place.empty()) {
            write_within(ui, place, to_string(*cell), ui.px(type::small), palette.on_sea,
                         Align::Right, Font::Mono);
        }
        write_within(ui, bar, status_line(ui.world), ui.px(ui.compact() ? 13 : type::body),
                     palette.on_sea, Align::Centre, ui.world.notice ? Font::Bold : Font::Regular);
    });
}

void zoom_buttons(Ui& ui, Rect board) {
    if (ui.world.stage().camera.zoom <= 1) return;
    const float size = ui.px(44);
    const float gap = ui.px(6);
    Rect corner = board.inset(ui.px(space::medium)).cut_top(size).cut_right(2 * size + gap);
    panel(ui, "zoom", corner, {.padding = Point{}}, [&] {
        if (icon_button(ui, corner.cut_left(size), icon::hand, "Move",
                        {.tooltip = "A drag moves the board, as the middle button does",
                         .look = ui.world.panning ? Look::Primary : Look::Floating})) {
            ui.send(game::Toggle{game::Switch::Panning});
        }
        if (icon_button(ui, corner.cut_right(size), icon::fit, "Fit",
                        {.tooltip = "Show the whole board (0)", .look = Look::Floating})) {
            ui.send(game::Zoom{0});
        }
    });
}

}  // namespace skerry::window
