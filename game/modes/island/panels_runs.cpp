#include "modes/island/panels_runs.hpp"

#include "core/text.hpp"
#include "draw/icons.hpp"
#include "modes/island/state.hpp"
#include "replay/log.hpp"
#include "ui/fields.hpp"
#include "ui/panels/panels.hpp"
#include "ui/widgets.hpp"

namespace skerry::window {
namespace {

namespace mode = game::island_mode;

bool past_run_tile(Ui& ui, const mode::PastRun& run, int number) {
    const Palette& palette = ui.palette();
    const game::Stage& stage = ui.world.stage();
    const island::Settings& settings = run.board.settings;
    const bool on_stage = stage.playback && run.board == game::island_of(ui.world).board;
    const bool undecided = on_stage && !stage.ending_seen;
    const Cost cost = undecided ? stage.replay()->cost() : run.result.cost;
    const Item item =
        recent_tile(ui, fmt::format("run {}", number), ui.px(64), "Run it again", on_stage);
    if (item.pressed) ui.send(mode::LoadBoard{run.board, true});

    Rect inside = item.rect.inset(ui.px(space::small));
    const Colour colour = undecided ? palette.text : colour_of(run.result.outcome, palette);
    const std::string_view mark = undecided ? "▶" : character_at(log_line(run.result.outcome), 0);
    const Rect first = inside.cut_top(ui.px(19));
    write_within(ui, first, fmt::format("{} {:.1f}%", mark, cost.ratio()), ui.px(type::body),
                 colour, Align::Left, Font::Bold);
    write_within(ui, first, counted(cost.backtracks, "backtrack"), ui.px(type::small), palette.text,
                 Align::Right);
    write_within(ui, inside,
                 fmt::format("Seed {}, {}, {} to {}{}{}{}", to_string(*run.board.ocean.seed),
                             counted(run.board.ocean.pit_count(), "pit"), name_of(settings.rule),
                             settings.target, settings.randomize ? ", Randomize" : "",
                             settings.look_ahead ? ", look ahead" : "",
                             settings.fewest_exits ? ", fewest exits" : ""),
                 ui.px(type::small), palette.quiet_text, Align::Left);
    return item.pressed;
}

void remedy_row(Ui& ui, const island::Remedy& remedy) {
    const auto [outcome, cost] = remedy.result;
    command_button(ui, remedy.label, mode::LoadBoard{remedy.board, true},
                   {.tooltip = "Make this change and run again; Undo takes it back",
                    .width = std::round(ui.room().width * 0.64F),
                    .look = outcome == Outcome::Success ? Look::Primary : Look::Plain});
    same_row();
    const std::string text = outcome == Outcome::TooComplex ? "⚠ still too complex"
                             : outcome == Outcome::Fail     ? "✘ ends in FAIL"
                                                        : "✓ " + counted(cost.steps(), "step");
    write_within(
        ui, ui.place({0, ui.row()}), text, ui.px(type::small),
        outcome == Outcome::TooComplex ? ui.palette().quiet_text : colour_of(outcome, ui.palette()),
        Align::Left);
}

}  // namespace

bool past_runs(Ui& ui) {
    const auto& runs = game::island_of(ui.world).past_runs;
    bool picked = false;
    for (int number = static_cast<int>(runs.size()) - 1; number >= 0; --number)
        picked |= past_run_tile(ui, runs[number], number);
    return picked;
}

void island_progress(Ui& ui) {
    const mode::State& state = game::island_of(ui.world);
    const Replay* const replay = ui.world.stage().replay();
    island::Settings settings = state.board.settings;
    const std::size_t size = replay != nullptr        ? replay->stack().size() + 1
                             : state.board.ocean.seed ? 1
                                                      : 0;

    const float best_width = ui.px(96);
    write_within(
        ui, ui.place({ui.room().width - best_width - ui.px(space::small), ui.row()}),
        fmt::format("Island {}, target {}", with_commas(size), with_commas(settings.target)),
        ui.px(type::body), ui.palette().text, Align::Left, Font::Bold);
    if (state.best) {
        same_row();
        command_button(ui, fmt::format("{:.1f}%###Best", state.best->result.cost.ratio()),
                       mode::LoadBoard{state.best->board, true},
                       {.tooltip = "Your best ratio so far, in a run that succeeds. Can you beat "
                                   "it? Click to bring its board back.",
                        .icon = icon::trophy});
    }
    gap(ui, -space::tight);
    if (const auto target =
            slider(ui, "Target", settings.target, {1, 200},
                   "The target: the island size to reach, seed included", 0, ui.palette().good)) {
        settings.target = *target;
        ui.send(mode::SetSettings{settings});
    }
}

void too_complex_screen(Ui& ui) {
    const mode::State& state = game::island_of(ui.world);
    const Replay& replay = *ui.world.stage().replay();
    paragraph(ui,
              fmt::format("Skerry stops at {}. By then this search had undone {} of the {} cells "
                          "that it added, and had {} of {}. Each choice multiplies the paths to "
                          "try, so one bad early turn can take longer than anyone can wait.",
                          counted(state.board.settings.step_limit, "step"),
                          with_commas(replay.cost().backtracks), with_commas(replay.cost().adds),
                          with_commas(replay.stack().size() + 1),
                          with_commas(state.board.settings.target)),
              {.size = ui.compact() ? type::small : type::body, .colour = ui.palette().text});
    heading(ui, state.remedies.empty() ? "Trying some changes on this board…"
                                       : "Ways out, each tried on this board");
    for (const island::Remedy& remedy : state.remedies) remedy_row(ui, remedy);
    divider(ui);
    command_button(
        ui, "Watch the run", mode::CloseTooComplex{.watch = true},
        {.tooltip = "Replay the partial run from its first step", .width = share_of_row(ui, 2)});
    same_row();
    if (command_button(ui, "See where", mode::CloseTooComplex{},
                       {.tooltip = "The heat map shows where the steps went"}))
        ui.send(game::View::Heat);
    command_button(ui, "Back to the figures", mode::CloseTooComplex{},
                   {.tooltip = "(Esc)", .look = Look::Flat});
}

}  // namespace skerry::window
