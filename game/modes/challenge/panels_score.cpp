#include "modes/challenge/panels_score.hpp"

#include "challenge/catalog.hpp"
#include "core/text.hpp"
#include "draw/marks.hpp"
#include "island/draw/samples.hpp"
#include "modes/challenge/advice.hpp"
#include "modes/challenge/analysis_jobs.hpp"
#include "modes/challenge/commands.hpp"
#include "modes/challenge/draw.hpp"
#include "modes/challenge/panels_controls.hpp"
#include "modes/challenge/panels_medals.hpp"
#include "modes/challenge/state.hpp"
#include "replay/log.hpp"
#include "ui/panels/panels.hpp"
#include "ui/views/views.hpp"
#include "ui/widgets.hpp"

namespace skerry::window {
namespace {

namespace mode = game::challenge_mode;

void level_heading(Ui& ui) {
    const mode::State& state = game::challenge_of(ui.world);
    const challenge::Level& level = state.level();
    const std::size_t shipped = challenge::shipped_levels().size();
    fact(ui, level.chapter.empty() ? "Your levels" : level.chapter,
         state.current < shipped ? fmt::format("{} of {}", state.current + 1, shipped) : "");
    constexpr std::string_view for_own_level =
        "To pass it on, copy its code, or save it as an ocean file.";
    write_within(ui, ui.place({0, ui.px(48)}), level.teaser.empty() ? for_own_level : level.teaser,
                 ui.px(13), ui.palette().text, Align::Left);
}

void pit_tray(Ui& ui) {
    constexpr int most_drawn = 5;
    const mode::State& state = game::challenge_of(ui.world);
    const Palette& palette = ui.palette();
    Rect tray = ui.place({0, ui.px(36)}, "Click a cell to dig a pit, and a pit to take it back");
    Scene& scene = ui.canvas();
    scene.add(Box{tray, palette.backdrop, ui.px(12)});
    tray = tray.inset(ui.px(space::small));
    scene.add(Text{fmt::format("Target {} · {} left", state.level().board.settings.target,
                               counted(state.pits_left(), "pit")),
                   {tray.x, tray.centre().y},
                   ui.px(type::body),
                   palette.text,
                   Align::Left,
                   Font::Bold});
    if (state.level().budget() > most_drawn) return;
    for (int pit = 0; pit < state.level().budget(); ++pit) {
        const Point centre = tray.cut_right(ui.px(26)).centre();
        if (pit < state.pits_left()) {
            draw_sample(scene, Rect::around(centre, ui.px(12)), palette, Sample::Pit);
        } else {
            scene.add(ring(centre, ui.px(5), ui.px(1), palette.quiet_text));
        }
    }
}

void big_score(Ui& ui) {
    const mode::Result& result = *game::challenge_of(ui.world).result;
    const Palette& palette = ui.palette();
    const Rect tile = ui.place({0, ui.px(84)},
                               "Backtracks ÷ all steps. Every backtrack undoes an add, so it can "
                               "never pass 50%. Medals go by the backtracks.");
    Scene& scene = ui.canvas();
    scene.add(Box{tile, palette.backdrop, ui.px(12)});
    const Rect inside = tile.inset(ui.px(10));
    const float name_y = tile.y + ui.px(16);
    const float value_y = tile.y + ui.px(52);
    const float small = ui.px(type::small);
    scene.add(Text{"Backtrack ratio", {inside.x, name_y}, small, palette.quiet_text});
    if (!result.points) {
        const Outcome outcome = result.finished.recording().verdict().outcome;
        scene.add(Text{std::string(log_line(outcome)),
                       {inside.x, value_y},
                       ui.px(type::figure),
                       colour_of(outcome, palette),
                       Align::Left,
                       Font::Bold});
        return;
    }
    scene.add(Text{ratio_text(result),
                   {inside.x, value_y},
                   ui.px(1.5F * type::figure),
                   palette.text,
                   Align::Left,
                   Font::Figure});
    scene.add(
        Text{"Backtracks", {inside.right(), name_y}, small, palette.quiet_text, Align::Right});
    scene.add(Text{with_commas(*result.points),
                   {inside.right(), value_y + ui.px(4)},
                   ui.px(*result.points < 1'000 ? type::figure : type::heading + 2),
                   palette.bad,
                   Align::Right,
                   Font::Figure});
}

/// The medal that these pits earn, or why they score nothing. Always the same height, so that
/// nothing below it jumps during a drag.
void verdict_box(Ui& ui) {
    const mode::State& state = game::challenge_of(ui.world);
    const Palette& palette = ui.palette();
    const challenge::Medal medal = state.medal();
    Rect rect = ui.place({0, ui.px(56)});
    Scene& scene = ui.canvas();
    if (medal != challenge::Medal::None) {
        draw_medal(scene, rect.cut_left(ui.px(64)).centre(), ui.px(26), medal, true, palette);
        scene.add(Text{mode::medal_title(medal) + "!",
                       {rect.x + ui.px(space::small), rect.centre().y},
                       ui.px(type::figure),
                       palette.text,
                       Align::Left,
                       Font::Figure});
        return;
    }
    const bool scores = state.result->points.has_value();
    write_within(ui, rect,
                 scores ? "Lure the island into dead ends. It tries up, then left, right and down, "
                          "and it must still reach its size in the end."
                        : state.result->why_no_points,
                 ui.px(type::small), scores ? palette.quiet_text : palette.warning, Align::Left);
}

void score_facts(Ui& ui) {
    const mode::Record& record = game::challenge_of(ui.world).record();
    const int deepest = game::challenge_of(ui.world).result->deepest_dead_end;
    fact(ui, "Deepest dead end",
         deepest == 0 ? "–"
                      : fmt::format("{} of {} cells", deepest, record.level.board.settings.target),
         "The closer the island gets to its target before it is stuck, the more it has to undo");
    fact(ui, "Your best",
         record.best_pits.empty() ? "–" : counted(record.best_points, "backtrack"));
    const std::optional<challenge::Best>& best = record.level.best;
    if (!best) return fact(ui, "Best", "being searched for");
    fact(ui, mode::best_label(*best), counted(best->points, "backtrack"),
         best->proven ? "Proven: the search covered every layout"
                      : "The search was cut short, so a better layout may exist");
}

void resume_button(Ui& ui) {
    const mode::State& state = game::challenge_of(ui.world);
    const game::Jobs& jobs = ui.world.jobs;
    if (jobs.running(mode::proving) != nullptr || jobs.running(mode::sampling) != nullptr) return;
    if (state.histogram && state.level().best && state.level().best->proven) return;
    if (button(ui, "Search again", {.tooltip = "Start again what was cut short"})) {
        ui.send(mode::ResumeAnalysis{});
    }
}

void legend(Ui& ui) {
    const Palette& palette = ui.palette();
    const auto entry = [&](std::string_view text) {
        Rect row = ui.place({0, ui.px(24)});
        const Rect swatch = row.cut_left(row.height);
        ui.canvas().add(Text{std::string(text),
                             {row.x + ui.px(space::small), row.centre().y},
                             ui.px(type::small),
                             palette.quiet_text});
        return swatch;
    };
    heading(ui, "On the board");
    const Rect path = entry("The island's path");
    const Rect wasted = entry("✗ Backtracks from that cell");
    const Rect both = entry("Given up at first, kept in the end");
    const Rect pit = entry("Your pit, and the backtracks it adds");
    const Rect rock = entry("Rock, which cannot be moved");
    Scene& scene = ui.canvas();
    draw_sample(scene, path, palette, Sample::Land);
    scene.add(Box{wasted, heat_colour(0.55F, palette), ui.px(4)});
    draw_sample(scene, both, palette, Sample::Land);
    mode::draw_heat_on_path(scene, both, heat_colour(0.65F, palette));
    draw_sample(scene, pit, palette, Sample::Pit);
    draw_sample(scene, rock, palette, Sample::Rock);
}

}  // namespace

std::string ratio_text(const mode::Result& result) {
    if (!result.points) return "–";
    // Good layouts crowd under the ceiling, where it takes another digit to tell them apart.
    const double ratio = result.finished.cost().ratio();
    if (ratio < ratio_ceiling - 1) return fmt::format("{:.1f}%", ratio);
    return fmt::format("{:.2f}%", std::min(ratio, ratio_ceiling - 0.01));
}

void score_panel(Ui& ui) {
    saving_trouble(ui);
    level_heading(ui);
    pit_tray(ui);
    big_score(ui);
    verdict_box(ui);
    score_facts(ui);
    resume_button(ui);
    among_random_layouts(ui);
    legend(ui);
}

}  // namespace skerry::window
