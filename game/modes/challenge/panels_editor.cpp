#include "modes/challenge/panels_editor.hpp"

#include "core/text.hpp"
#include "draw/icons.hpp"
#include "modes/challenge/advice.hpp"
#include "modes/challenge/commands.hpp"
#include "modes/challenge/editor.hpp"
#include "ui/fields.hpp"
#include "ui/widgets.hpp"

namespace skerry::window {
namespace {

namespace mode = game::challenge_mode;

/// A number to type, or to step with a finger.
std::optional<int> stepper(Ui& ui, std::string_view label, int value, Range range,
                           std::string_view tooltip) {
    Rect row = ui.room();
    row.height = ui.row();
    const Rect more = row.cut_right(row.height);
    row.cut_right(ui.px(space::tight));
    const Rect less = row.cut_right(row.height);
    std::optional<int> wanted =
        number_field(ui, label, value, range, tooltip, row.width - ui.px(space::small));
    if (icon_button(ui, less, icon::remove, fmt::format("{}: one less", label),
                    {.enabled = value > range.least}))
        wanted = value - 1;
    if (icon_button(ui, more, icon::add, fmt::format("{}: one more", label),
                    {.enabled = value < range.most}))
        wanted = value + 1;
    return wanted;
}

void goal_choice(Ui& ui, mode::Draft& draft) {
    static constexpr std::array goals{Choice{"Struggle", "Won by the most backtracks"},
                                      Choice{"Calm", "Won by a run with no backtrack"},
                                      Choice{"Landfall", "Won by ending on the finish"}};
    if (const auto goal = segmented(ui, goals, static_cast<int>(draft.goal)))
        draft.goal = island::all_goals[*goal];
}

void size_steppers(Ui& ui) {
    constexpr Range extents{1, island::max_ocean_extent};
    const GridSize size = game::challenge_of(ui.world).editor.ocean.size();
    const GridSize wanted{
        stepper(ui, "Rows", size.rows, extents, "They come and go at the bottom")
            .value_or(size.rows),
        stepper(ui, "Columns", size.cols, extents, "They come and go on the right")
            .value_or(size.cols)};
    if (wanted != size) ui.send(mode::ResizeDraft{wanted});
}

bool can_prove_further(const game::World& world) {
    const mode::State& state = game::challenge_of(world);
    const mode::Editor& editor = state.editor;
    if (editor.needs_proof || mode::lacks_finish(state) ||
        world.jobs.running(mode::proving_draft) != nullptr)
        return false;
    return !editor.proof || !editor.proof->best.proven;
}

}  // namespace

std::vector<ToolButton> editor_tools(const game::World& world) {
    const mode::Editor& editor = game::challenge_of(world).editor;
    const auto brush = [&](std::string_view its_icon, std::string_view label,
                           std::string_view tooltip, mode::Brush which) {
        return ToolButton{its_icon, label, tooltip, which, editor.brush == which};
    };
    return {
        brush(icon::rocks, "Rocks", "Raise rocks on water, or sink them", mode::Brush::Rocks),
        brush(icon::seed, "Seed", "Move the cell that the island grows from", mode::Brush::Seed),
        brush(icon::race, "Finish", "Mark the cell to end on, which makes this a landfall",
              mode::Brush::Finish),
        undo_tool(world),
        {icon::chevron_left, "Back", "Leave the editor. Your draft is kept. (Esc)",
         mode::Show{mode::Screen::Play}},
        redo_tool(world),
        action_tool(world, icon::clear, "Clear", "Sink all the rocks (C)", game::Action::Clear),
        {icon::compass, "Chart", "All the levels (G)", mode::Show{mode::Screen::Picker}}};
}

void editor_terms(Ui& ui) {
    const mode::State& state = game::challenge_of(ui.world);
    mode::Draft draft = state.draft;
    goal_choice(ui, draft);
    draft.target = stepper(ui, "Target size", draft.target, {1, island::max_depth},
                           "The island size to reach, seed included")
                       .value_or(draft.target);
    draft.budget = stepper(ui, "Pits", draft.budget, {1, challenge::max_budget},
                           "The budget. Each further pit makes the proof many times longer.")
                       .value_or(draft.budget);
    size_steppers(ui);
    const Rect name = ui.place({ui.px(44), ui.row()});
    ui.canvas().add(Text{"Title", {name.x, name.centre().y}, ui.px(type::body), ui.palette().text});
    same_row();
    if (const auto title = text_field(ui, "title", draft.title, "The level's name"))
        draft.title = title->text;
    if (draft != state.draft) ui.send(mode::SetDraft{draft});

    divider(ui);
    if (toggle(ui, "Show the answer", state.editor.shows_answer,
               "Put the best layout on the board, as soon as it is found")) {
        ui.send(mode::ShowAnswer{!state.editor.shows_answer});
    }
    heading(ui, mode::proof_report(ui.world));
    if (const std::string fairness = mode::fairness_report(state); !fairness.empty())
        paragraph(ui, fairness);
    if (can_prove_further(ui.world)) {
        command_button(ui, "Search on", mode::ResumeAnalysis{},
                       {.tooltip = "A full search, which may take a while"});
    }
}

void editor_shelf(Ui& ui) {
    Rect rect = ui.room();
    const auto button_place = [&](Rect column) {
        return Rect{column.x, std::round(column.centre().y - ui.row() / 2), column.width, ui.row()};
    };
    if (button_at(ui, button_place(rect.cut_right(ui.px(84))), "Play it",
                  {.tooltip = "Add it to your own levels, and open it",
                   .look = Look::Primary,
                   .enabled = !mode::lacks_finish(game::challenge_of(ui.world))})) {
        ui.send(mode::MakeLevel{});
    }
    rect.cut_right(ui.px(space::small));
    if (!ui.world.figures_open.value_or(!ui.compact()) &&
        icon_button(ui, button_place(rect.cut_right(ui.row())), icon::rules,
                    "Goal, target, pits and size")) {
        ui.send(game::Toggle{game::Switch::Figures, true});
    }
    rect.cut_right(ui.px(space::small));
    write_within(ui, rect, mode::proof_report(ui.world), ui.px(type::body), ui.palette().text,
                 Align::Left, Font::Bold);
}

std::vector<BigFigure> editor_figures(const game::World& world) {
    const mode::Draft& draft = game::challenge_of(world).draft;
    return {{"Goal", mode::goal_title(draft.goal)},
            {"Target", with_commas(draft.target)},
            {"Pits", with_commas(draft.budget)}};
}

}  // namespace skerry::window
