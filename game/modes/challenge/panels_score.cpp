#include "modes/challenge/panels_score.hpp"

#include "challenge/catalog.hpp"
#include "core/text.hpp"
#include "draw/marks.hpp"
#include "island/draw/samples.hpp"
#include "island/draw/trap_marks.hpp"
#include "modes/challenge/advice.hpp"
#include "modes/challenge/analysis_jobs.hpp"
#include "modes/challenge/celebration.hpp"
#include "modes/challenge/commands.hpp"
#include "modes/challenge/draw_medals.hpp"
#include "modes/challenge/draw_result.hpp"
#include "modes/challenge/state.hpp"
#include "modes/challenge/voyage.hpp"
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
    const bool is_daily = challenge::daily_date(level.board).has_value();
    const std::size_t stops = mode::campaign_records(state).size();
    if (!state.is_saving)
        paragraph(ui, "⚠ Nothing is being saved.", {.colour = ui.palette().warning});
    fact(ui,
         !level.chapter.empty()
             ? std::string(level.chapter) +
                   (state.current < stops ? fmt::format(" · {} of {}", state.current + 1, stops)
                                          : "")
         : is_daily ? "Daily"
                    : "Your levels",
         mode::goal_title(level.goal()), challenge::task_of(level.goal()));
    write_within(ui, ui.place({0, ui.px(48)}),
                 level.teaser.empty() ? challenge::task_of(level.goal()) : level.teaser,
                 ui.px(type::body), ui.palette().text, Align::Left);
}

void pit_tray(Ui& ui) {
    constexpr int most_drawn = 5;
    const mode::State& state = game::challenge_of(ui.world);
    const Palette& palette = ui.palette();
    Rect tray = ui.place({0, ui.px(36)}, "Pick a cell to dig a pit, and a pit to take it back");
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
    const mode::State& state = game::challenge_of(ui.world);
    const Palette& palette = ui.palette();
    const Rect tile = ui.place({0, ui.px(84)},
                               "The ratio is backtracks ÷ all steps. Every backtrack undoes an "
                               "add, so it can never pass 50%.");
    Scene& scene = ui.canvas();
    scene.add(Box{tile, palette.backdrop, ui.px(12)});
    const Rect inside = tile.inset(ui.px(10));
    const float name_y = tile.y + ui.px(16);
    const float value_y = tile.y + ui.px(52);
    const float small = ui.px(type::small);
    if (const Outcome outcome = state.result->outcome(); outcome != Outcome::Success) {
        scene.add(Text{"No score", {inside.x, name_y}, small, palette.quiet_text});
        scene.add(Text{std::string(log_line(outcome)),
                       {inside.x, value_y},
                       ui.px(type::figure),
                       colour_of(outcome, palette),
                       Align::Left,
                       Font::Bold});
        return;
    }
    const std::vector<BigFigure> figures = score_figures(ui.world);
    scene.add(Text{figures[0].name, {inside.x, name_y}, small, palette.quiet_text});
    scene.add(Text{figures[0].value,
                   {inside.x, value_y},
                   ui.px(type::score),
                   palette.text,
                   Align::Left,
                   Font::Figure});
    scene.add(
        Text{figures[1].name, {inside.right(), name_y}, small, palette.quiet_text, Align::Right});
    scene.add(Text{figures[1].value,
                   {inside.right(), value_y + ui.px(6)},
                   ui.px(type::heading + 2),
                   palette.quiet_text,
                   Align::Right,
                   Font::Figure});
}

/// The medal that these pits earn, or what to try. Always the same height, so that nothing below it
/// jumps during a drag.
void verdict_box(Ui& ui) {
    const mode::State& state = game::challenge_of(ui.world);
    const Palette& palette = ui.palette();
    const challenge::Medal medal = state.medal();
    Rect rect = ui.place({0, ui.px(56)});
    if (state.awaits_medal()) return;
    Scene& scene = ui.canvas();
    if (medal != challenge::Medal::None) {
        mode::draw_medal(scene, rect.cut_left(ui.px(56)).centre(), ui.px(26), medal, true, palette);
        scene.add(Text{mode::verdict_title(state.level(), medal) + "!",
                       {rect.x + ui.px(space::small), rect.centre().y},
                       ui.px(type::figure),
                       palette.text,
                       Align::Left,
                       Font::Figure});
        return;
    }
    constexpr std::array ideas{
        "Fence off a pocket that is just too small for the island, and lead it in. It tries up, "
        "then left, right and down.",
        "The island tries up, then left, right and down. Dig where it takes a wrong turn, or "
        "before that.",
        "The island tries up, then left, right and down. Steer it so that its very last cell is "
        "the flag."};
    const bool succeeds = state.result->outcome() == Outcome::Success;
    write_within(ui, rect,
                 succeeds ? ideas[static_cast<std::size_t>(state.level().goal())]
                          : state.result->why_no_points,
                 ui.px(type::small), succeeds ? palette.quiet_text : palette.warning, Align::Left);
}

void score_facts(Ui& ui) {
    const mode::State& state = game::challenge_of(ui.world);
    const mode::Record& record = state.record();
    if (!record.notes.tries.empty())
        fact(ui, "Tries", with_commas(record.notes.tries.size()),
             "Layouts that spent every pit, or set a new best");
    if (record.notes.mark > 0) fact(ui, mode::mark_title(record), mode::mark_standing(record));
    if (!state.is_struggle()) return;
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
    const bool has_samples = state.histogram || !state.is_struggle();
    if (has_samples && state.level().best && state.level().best->proven) return;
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
    const bool is_struggle = game::challenge_of(ui.world).is_struggle();
    const bool is_landfall =
        game::challenge_of(ui.world).level().goal() == challenge::Goal::Landfall;
    const Rect finish = is_landfall ? entry("The finish") : Rect{};
    const Rect trap = is_landfall ? Rect{} : entry("The dead end that costs most");
    const Rect near_miss = is_struggle ? entry("Not yet a trap: it leaks, or has room") : Rect{};
    const Rect pit = entry(is_struggle ? "Your pit, and the backtracks it adds" : "Your pit");
    const Rect rock = entry("Rock, which cannot be moved");
    Scene& scene = ui.canvas();
    draw_sample(scene, path, palette, Sample::Land);
    scene.add(Box{wasted, heat_colour(0.55F, palette), ui.px(4)});
    draw_sample(scene, both, palette, Sample::Land);
    mode::draw_heat_on_path(scene, both, heat_colour(0.65F, palette));
    for (const auto& [swatch, colour] :
         {std::pair{trap, palette.highlight}, {near_miss, palette.paper}}) {
        if (swatch.empty()) continue;
        scene.add(Box{swatch, palette.water, ui.px(6)});
        scene.add(Box{swatch, palette.ink, ui.px(6), ui.px(5)});
        scene.add(Box{swatch.inset(ui.px(1)), colour, ui.px(5), ui.px(3)});
    }
    if (is_landfall)
        draw_finish(scene, finish.centre() + Point{-ui.px(2), ui.px(2)}, ui.px(18), palette);
    draw_sample(scene, pit, palette, Sample::Pit);
    draw_sample(scene, rock, palette, Sample::Rock);
}

std::string ratio_text(Cost cost) {
    // Good layouts crowd under the ceiling, where it takes another digit to tell them apart.
    if (cost.ratio() < ratio_ceiling - 1) return fmt::format("{:.1f}%", cost.ratio());
    const double most = cost.adds > cost.backtracks ? ratio_ceiling - 0.01 : ratio_ceiling;
    return fmt::format("{:.2f}%", std::min(cost.ratio(), most));
}

}  // namespace

std::vector<BigFigure> score_figures(const game::World& world) {
    const mode::State& state = game::challenge_of(world);
    const Cost cost = mode::run_shown(world).cost();
    const bool counts = world.stage().playback || state.result->outcome() == Outcome::Success;
    std::vector<BigFigure> figures{{"Backtracks", counts ? with_commas(cost.backtracks) : "–"},
                                   {"Ratio", counts ? ratio_text(cost) : "–"}};
    if (world.stage().playback) return figures;
    if (const std::optional<Cell> finish = state.level().board.ocean.finish) {
        const Cell end = state.result->island.back();
        const int off = std::abs(end.row - finish->row) + std::abs(end.col - finish->col);
        figures[1] =
            std::exchange(figures[0], {"Cells from the flag", counts ? with_commas(off) : "–"});
    }
    figures.push_back({"Pits left", with_commas(state.pits_left())});
    figures.push_back({"Medal", mode::verdict_title(state.level(), state.medal())});
    return figures;
}

void score_panel(Ui& ui) {
    level_heading(ui);
    pit_tray(ui);
    big_score(ui);
    verdict_box(ui);
    score_facts(ui);
    resume_button(ui);
    if (game::challenge_of(ui.world).is_struggle()) among_random_layouts(ui);
    legend(ui);
}

}  // namespace skerry::window
