#include <fmt/core.h>

#include "core/text.hpp"
#include "island/island_narrator.hpp"
#include "modes/island/panels_controls.hpp"
#include "modes/island/runs.hpp"
#include "modes/island/state.hpp"
#include "replay/log.hpp"
#include "ui/mode_panels.hpp"
#include "ui/panel.hpp"
#include "ui/panels/panels.hpp"
#include "ui/widgets.hpp"

namespace skerry::window {
namespace {

void past_run_tile(Ui& ui, Rect rect, const game::island_mode::PastRun& run, int number) {
    const Palette& palette = ui.palette();
    const game::Stage& stage = ui.world.stage();
    const island::Settings& settings = run.board.settings;
    const bool on_stage = stage.playback && run.board == game::island_of(ui.world).board;
    const bool undecided = on_stage && !stage.ending_seen;
    const Cost cost = undecided ? stage.replay()->cost() : run.result.cost;
    const std::string pits = counted(run.board.ocean.pit_count(), "pit");
    const Item item = shelf_tile(
        ui, fmt::format("run {}", number), rect,
        fmt::format(
            "Seed {}, target {}, {}, Randomize {}, {}{}{}: {}. Click to run it again.",
            to_string(*run.board.ocean.seed), settings.target, name_of(settings.rule),
            settings.randomize ? "on" : "off", pits, settings.look_ahead ? ", look ahead" : "",
            settings.fewest_exits ? ", fewest exits" : "", counted(cost.backtracks, "backtrack")),
        on_stage);
    if (item.pressed) ui.send(game::island_mode::LoadBoard{run.board, true});

    Scene& scene = ui.canvas();
    Rect inside = rect.inset(ui.px(7));
    const Colour colour = undecided ? palette.text : colour_of(run.result.outcome, palette);
    const std::string_view mark = undecided ? "▶" : character_at(log_line(run.result.outcome), 0);
    const Rect first = inside.cut_top(ui.px(18));
    const float small = ui.px(type::small - 1);
    scene.add(Text{fmt::format("{} {:.1f}%", mark, cost.ratio()),
                   {first.x, first.centre().y},
                   ui.px(type::body),
                   colour,
                   Align::Left,
                   Font::Bold});
    if (first.width > ui.px(cost.backtracks < 1000 ? 108 : 130)) {
        scene.add(Text{with_commas(cost.backtracks) + " ✗",
                       {first.right(), first.centre().y},
                       small,
                       palette.quiet_text,
                       Align::Right});
    }
    Rect bar = inside.cut_bottom(ui.px(4));
    scene.add(
        Text{ui.fitted(fmt::format("{} · {} {}", pits, name_of(settings.rule), settings.target),
                       inside.width, small),
             {inside.x, inside.centre().y},
             small,
             palette.quiet_text});
    scene.add(Box{bar, palette.edge, ui.px(2)});
    scene.add(Box{bar.cut_left(bar.width * static_cast<float>(cost.ratio() / ratio_ceiling)),
                  colour, ui.px(2)});
}

void past_runs(Ui& ui) {
    Rect shelf = ui.room();
    shelf.cut_bottom(ui.px(space::medium));
    const auto& runs = game::island_of(ui.world).past_runs;
    if (runs.empty()) {
        ui.canvas().add(Text{"Your last few runs will line up here, to compare.", shelf.centre(),
                             ui.px(type::small), ui.palette().quiet_text, Align::Centre});
    }
    const float between = ui.px(6);
    const float width =
        std::floor((shelf.width + between) / game::island_mode::past_runs_kept) - between;
    for (int number = 0; const auto& run : runs) {
        past_run_tile(ui, shelf.cut_left(width), run, number++);
        shelf.cut_left(between);
    }
}

void remedy_row(Ui& ui, const island::Remedy& remedy) {
    const auto [outcome, cost] = remedy.result;
    const bool finishes = outcome != Outcome::TooComplex;
    if (button(ui, remedy.label,
               {.tooltip = "Make this change and run again; Undo takes it back",
                .width = share_of_row(ui, 2),
                .look = outcome == Outcome::Success ? Look::Primary : Look::Plain})) {
        ui.send(game::island_mode::LoadBoard{remedy.board, true});
    }
    same_row();
    const Rect rect = ui.place({0, ui.px(control_height)});
    const std::string text = !finishes ? "⚠ still too complex"
                             : outcome == Outcome::Fail
                                 ? "✘ finishes, with FAIL"
                                 : "✓ finishes in " + counted(cost.steps(), "step");
    ui.canvas().add(Text{text,
                         {rect.x, rect.centre().y},
                         ui.px(type::small + 1),
                         finishes ? colour_of(outcome, ui.palette()) : ui.palette().quiet_text});
}

void too_complex_screen(Ui& ui) {
    const Palette& palette = ui.palette();
    const game::island_mode::State& state = game::island_of(ui.world);
    const Replay& replay = *ui.world.stage().replay();
    paragraph(ui, "⚠ Too Complex",
              {.size = type::figure, .colour = palette.warning, .font = Font::Bold});
    paragraph(
        ui,
        fmt::format(
            "Skerry stops at {}. By then this search had undone {} of the {} cells that it added, "
            "and "
            "had {} of {}. Each choice multiplies the paths to try, so one bad early turn can take "
            "longer than anyone can wait.",
            counted(state.board.settings.step_limit, "step"), with_commas(replay.cost().backtracks),
            with_commas(replay.cost().adds), with_commas(replay.stack().size() + 1),
            with_commas(state.board.settings.target)),
        {.size = type::body, .colour = palette.text});
    heading(ui, state.remedies.empty() ? "Trying some changes on this board…"
                                       : "Each of these has been tried on this board");
    for (const island::Remedy& remedy : state.remedies) remedy_row(ui, remedy);
    gap(ui);
    const float third = share_of_row(ui, 3);
    if (button(ui, "Watch the run",
               {.tooltip = "Replay the partial run from its first step", .width = third})) {
        ui.send(game::island_mode::CloseTooComplex{.watch = true});
    }
    same_row();
    if (button(ui, "See where",
               {.tooltip = "The heat map shows where the steps went", .width = third})) {
        ui.send(game::island_mode::CloseTooComplex{});
        ui.send(game::View::Heat);
    }
    same_row();
    if (button(ui, "Close", {.tooltip = "Back to the board (Esc)"}))
        ui.send(game::island_mode::CloseTooComplex{});
}

constexpr std::array island_keys{KeyHelp{"P", "Allow Pit Placement"},
                                 KeyHelp{"Right button", "Paint pits"},
                                 KeyHelp{"Shift-click", "Draw a line"}};

}  // namespace

extern const ModePanels island_panels{
    .controls = island_controls,
    .shelf = past_runs,
    .over_board =
        [](Ui& ui, Rect board) {
            if (!game::island_mode::shows_too_complex(ui.world)) return;
            card(ui, "too complex", board, ui.px(490), [&] { too_complex_screen(ui); });
        },
    .source = island::recursion_source,
    .shortcut = [](KeyPress press, const game::World& /*world*/) -> std::optional<game::Command> {
        if (press.key != SDLK_p || press.repeat) return std::nullopt;
        return game::island_mode::TogglePitPlacement{};
    },
    .keys = island_keys,
};

}  // namespace skerry::window
