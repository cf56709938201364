#include "core/text.hpp"
#include "replay/log.hpp"
#include "shared/mode_rules.hpp"
#include "ui/panels/panels.hpp"
#include "ui/widgets.hpp"

// The two lines that frame the board: its header, and the status bar.

namespace skerry::window {
namespace {

/// Brief work is over before a progress bar could be read.
constexpr double progress_shows_after_seconds = 0.15;

void job_progress(Ui& ui, Rect rect, const game::Jobs::Job& job) {
    rect = {rect.x, rect.y + ui.px(3), rect.width, rect.height - ui.px(6)};
    if (button_at(ui, rect.cut_right(ui.px(76)), "Cancel",
                  {.tooltip = "Stop this work", .look = Look::Primary})) {
        ui.send(game::CancelWork{});
    }
    Rect bar = rect.cut_right(ui.px(130)).inset(ui.px(space::small));
    Scene& scene = ui.canvas();
    scene.add(Text{std::string(job.lane.label),
                   {rect.right(), rect.centre().y},
                   ui.px(type::small),
                   ui.palette().text,
                   Align::Right});
    scene.add(Box{bar, ui.palette().edge, bar.height});
    scene.add(Box{bar.cut_left(bar.width * static_cast<float>(job.progress.fraction())),
                  ui.palette().accent, bar.height});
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

void status_bar(Ui& ui) {
    Rect bar = ui.room();
    const game::Jobs::Job* const job = ui.world.jobs.oldest();
    if (job != nullptr && job->age > progress_shows_after_seconds) {
        job_progress(ui, bar.cut_right(ui.px(380)), *job);
    }
    const float size = ui.px(type::body);
    ui.canvas().add(Text{ui.fitted(status_line(ui.world), bar.width, size),
                         {bar.x, bar.centre().y},
                         size,
                         ui.world.notice ? ui.palette().accent : ui.palette().text});
}

void board_header(Ui& ui) {
    const game::Stage& stage = ui.world.stage();
    const Palette& palette = ui.palette();
    Rect row = ui.room();
    row.cut_top(ui.px(space::small));
    if (stage.camera.zoom > 1 &&
        button_at(ui, row.cut_right(ui.px(48)), "Fit", {.tooltip = "Show the whole board (0)"})) {
        ui.send(game::Zoom{0});
    }
    Scene& scene = ui.canvas();
    const float size = ui.px(type::body);
    const Rect place = row.cut_right(ui.px(stage.board.cols > 999 ? 124 : 96));
    if (const auto cell = stage.pointed_cell()) {
        scene.add(Text{to_string(*cell),
                       {place.right() - ui.px(space::tight), place.centre().y},
                       size,
                       palette.quiet_text,
                       Align::Right,
                       Font::Mono});
    }
    if (stage.at_end() && stage.has_cells) {
        const Verdict& verdict = stage.replay()->recording().verdict();
        const std::string text =
            ui.fitted(log_line(verdict), row.width - ui.px(space::large), size, Font::Bold);
        const Rect pill = row.cut_right(button_width(ui, text));
        scene.add(Box{pill, colour_of(verdict.outcome, palette), pill.height});
        scene.add(Text{text, pill.centre(), size, palette.on_accent, Align::Centre, Font::Bold});
    }
    if (row.width < ui.px(60)) return;
    const std::string title = game::rules_of(ui.world.mode).title(ui.world);
    scene.add(Text{ui.fitted(title, row.width - ui.px(space::small), size, Font::Bold),
                   {row.x, row.centre().y},
                   size,
                   palette.text,
                   Align::Left,
                   Font::Bold});
}

}  // namespace skerry::window
