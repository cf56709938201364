#include <fmt/core.h>
#include <imgui.h>

#include "core/text.hpp"
#include "draw/icons.hpp"
#include "modes/lab/panels.hpp"
#include "modes/lab/state.hpp"
#include "modes/lab/sweeps.hpp"
#include "replay/log.hpp"
#include "ui/fields.hpp"
#include "ui/panel.hpp"
#include "ui/widgets.hpp"

namespace skerry::window {
namespace {

namespace lab = game::lab_mode;

std::string percent_text(double percent) {
    return fmt::format("{:.1f}%", percent);
}

void rare_sweep_controls(Ui& ui, island::Settings& settings) {
    const island::SweepPlan& plan = game::lab_of(ui.world).plan;
    if (const auto runs = number_field(ui, "Boards a point", plan.runs, {1, island::max_sweep_runs},
                                       "More take longer, and give a smoother curve")) {
        ui.send(lab::SetRuns{*runs});
    }
    GridSize size = plan.board.ocean.size();
    const auto extent = [&](std::string_view label, int& value, float width) {
        value = number_field(ui, label, value, {1, island::max_ocean_extent},
                             "Of every ocean in the sweep, up to 256", width)
                    .value_or(value);
    };
    extent("Rows", size.rows, share_of_row(ui, 2));
    same_row();
    extent("Cols", size.cols, 0);
    if (size != plan.board.ocean.size()) ui.send(lab::SetOceanSize{size});
    settings.precheck ^= toggle(ui, "Pre-check", settings.precheck,
                                "Off, a seed in too small a pocket searches all of it");
}

void series_row(Ui& ui, int index) {
    const Rect row = ui.place({ui.room().width - ui.row() - ui.px(space::small), ui.row()});
    const float size = ui.px(type::body);
    const float indent = ui.px(space::large);
    Scene& scene = ui.canvas();
    scene.add(Text{std::string(series_marks[index]),
                   {row.x, row.centre().y},
                   size,
                   ui.palette().series[index]});
    scene.add(
        Text{ui.fitted(series_name(game::lab_of(ui.world).series, index), row.width - indent, size),
             {row.x + indent, row.centre().y},
             size,
             ui.palette().text});
    if (icon_button(ui, {row.right() + ui.px(space::small), row.y, ui.row(), ui.row()}, icon::close,
                    fmt::format("Remove series {}", index + 1),
                    {.tooltip = "Take this series off the plot", .look = Look::Flat})) {
        ui.send(lab::RemoveSeries{index});
    }
}

void point_figures(Ui& ui, const island::SweepPoint& point) {
    const Palette& palette = ui.palette();
    const int series = game::lab_of(ui.world).picked->series;
    heading(ui, fmt::format("{} {}% pits, {}", series_marks[series], point.density,
                            counted(point.runs, "board")));
    const float half = share_of_row(ui, 2);
    figure_tile(ui, half, "Median ratio", percent_text(point.ratio.median), palette.text,
                "Half of the runs had a lower backtrack ratio, and half a higher");
    same_row();
    figure_tile(ui, half, "Median ✗", with_commas(std::lround(point.median_backtracks)),
                palette.bad, "The median number of backtracks");
    fact(ui, "Middle half",
         fmt::format("{} to {}", percent_text(point.ratio.lower), percent_text(point.ratio.upper)),
         "The ratios from the lower to the upper quartile");
    for (const Outcome outcome : all_outcomes) {
        fact(ui, log_line(outcome), percent_text(point.percent(outcome)),
             counted(point.count(outcome), "run"));
    }
    if (button(ui, "▶ Typical",
               {.tooltip = "Watch the middle run in Island mode (Enter)", .width = half})) {
        ui.send(lab::Open::Typical);
    }
    same_row();
    if (button(ui, "▶ Worst", {.tooltip = "Watch the run with the most backtracks (X)"})) {
        ui.send(lab::Open::Worst);
    }
    const bool cheap_by_failing = point.percent(Outcome::Fail) > 50 && point.ratio.median == 0;
    if (cheap_by_failing) {
        paragraph(ui,
                  "Cheap, but no good: most seeds are walled in, and fail before a first step.");
    }
}

}  // namespace

void sweep_controls(Ui& ui) {
    const lab::State& state = game::lab_of(ui.world);
    island::Settings settings = state.plan.board.settings;
    heading(ui, "The next sweep");
    search_controls(ui, settings);
    divider(ui);
    rare_sweep_controls(ui, settings);
    if (settings != state.plan.board.settings) ui.send(lab::SetSettings{settings});
}

bool question_choices(Ui& ui) {
    bool picked = false;
    for (int index = 0; const lab::Question& question : lab::questions()) {
        picked |=
            command_button(ui, question.text, lab::Ask{index++},
                           {.tooltip = "Start a new plot that answers this", .align = Align::Left});
    }
    return picked;
}

void sweep_figures(Ui& ui) {
    const lab::State& state = game::lab_of(ui.world);
    for (int index = 0; index < std::ssize(state.series); ++index) series_row(ui, index);
    if (const island::SweepPoint* const point = lab::picked_point(state)) point_figures(ui, *point);
    if (!state.series.empty()) divider(ui);
    heading(ui, "Questions to try");
    question_choices(ui);
}

void plot_pointer(Ui& ui, Rect board) {
    panel(ui, "plot", board, {}, [&] {
        const auto mouse = ui.mouse_in(board);
        if (!mouse) return;
        const SweepPlot plot(game::lab_of(ui.world).series, board.inset(ui.px(space::tight)));
        const auto near = plot.point_near(*mouse);
        if (!near) return;
        ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
        const bool typical = ImGui::IsMouseClicked(ImGuiMouseButton_Left);
        const bool worst = ImGui::IsMouseClicked(ImGuiMouseButton_Right);
        // A resting mouse leaves the pick to the arrow keys.
        const ImVec2 moved = ImGui::GetIO().MouseDelta;
        if (typical || worst || moved.x != 0 || moved.y != 0) {
            ui.send(lab::Pick{near->series, near->point});
        }
        // A finger cannot hover, so its first tap only picks.
        const auto& picked = game::lab_of(ui.world).picked;
        const bool was_picked =
            picked && picked->series == near->series && picked->point == near->point;
        if ((typical && was_picked) || worst)
            ui.send(worst ? lab::Open::Worst : lab::Open::Typical);
    });
}

std::vector<BigFigure> sweep_big_figures(const game::World& world) {
    const island::SweepPoint* const point = lab::picked_point(game::lab_of(world));
    if (point == nullptr) return {{"SUCCESS", "–"}, {"Median ratio", "–"}, {"Pits", "–"}};
    return {{"SUCCESS", percent_text(point->percent(Outcome::Success))},
            {"Median ratio", percent_text(point->ratio.median)},
            {"Pits", fmt::format("{}%", point->density)}};
}

}  // namespace skerry::window
