#include <imgui.h>

#include "core/text.hpp"
#include "draw/icons.hpp"
#include "replay/log.hpp"
#include "shared/mode_rules.hpp"
#include "ui/panel.hpp"
#include "ui/panels/panels.hpp"
#include "ui/views/views.hpp"
#include "ui/widgets.hpp"

namespace skerry::window {
namespace {

/// A few figures on a button that opens the rest.
void summary(Ui& ui, Rect rect) {
    const Palette& palette = ui.palette();
    const Item item = ui.item_at("Figures", rect, "Open the figures");
    if (item.pressed) {
        ui.send(game::Toggle{game::Switch::Figures, true});
        ui.send(game::Toggle{game::Switch::Controls, false});
    }
    Scene& scene = ui.canvas();
    scene.add(Text{std::string(icon::expand_more),
                   rect.cut_right(ui.px(36)).centre() - Point{ui.px(4), 0}, ui.px(22),
                   palette.quiet_text, Align::Centre, Font::Icon});
    if (const auto outcome = outcome_shown(ui.world)) {
        const Point centre = rect.cut_left(ui.px(36)).centre() + Point{ui.px(5), 0};
        scene.add(disc(centre, ui.px(13), colour_of(*outcome, palette)));
        scene.add(Text{std::string(character_at(log_line(*outcome), 0)), centre, ui.px(type::body),
                       palette.on_accent, Align::Centre, Font::Bold});
    } else {
        rect.cut_left(ui.px(36));
    }
    std::vector<BigFigure> figures = big_figures_of(ui.world);
    figures.resize(std::min<std::size_t>(figures.size(), 3));
    const float width = rect.width / static_cast<float>(figures.size());
    for (const BigFigure& figure : figures) {
        Rect place = rect.cut_left(width);
        place.cut_top(ui.px(3));
        write_within(ui, place.cut_top(ui.px(23)), figure.value, ui.px(19), figure.colour(palette),
                     Align::Centre, Font::Figure);
        write_within(ui, place.cut_top(ui.px(14)), figure.name, ui.px(11), palette.quiet_text,
                     Align::Centre);
    }
}

/// A small sheet cannot hold the cost and a view together, so the cost is one more tab.
void cost_or_view(Ui& ui) {
    ImGuiStorage& storage = *ImGui::GetStateStorage();
    const auto view = static_cast<int>(ui.world.view);
    bool shows_cost =
        storage.GetBool(ImGui::GetID("cost"), true) && storage.GetInt(ImGui::GetID("view")) == view;
    std::vector<Choice> tabs{{"Cost", "What the run has cost so far"}};
    tabs.insert(tabs.end(), view_choices.begin(), view_choices.end());
    if (const auto tab = segmented(ui, tabs, shows_cost ? 0 : view + 1)) {
        shows_cost = *tab == 0;
        if (!shows_cost) ui.send(static_cast<game::View>(*tab - 1));
    }
    storage.SetBool(ImGui::GetID("cost"), shows_cost);
    storage.SetInt(ImGui::GetID("view"), view);
    shows_cost ? recursion_cost(ui) : view_with_jumps(ui);
}

}  // namespace

void figure_panels(Ui& ui, const ScreenLayout& layout) {
    panel(ui, "summary", layout.summary, {true, Point{}}, [&] { summary(ui, layout.summary); });
    if (layout.figures.empty()) return;

    const ModePanels& mode = panels_of(ui.world.mode);
    const std::string title = game::rules_of(ui.world.mode).title(ui.world);
    const std::string name = "figures " + std::to_string(static_cast<int>(ui.world.mode));
    bool closes = false;
    if (figures_shown(ui.world) == Figures::Own) {
        closes = sheet(ui, name.c_str(),
                       mode.figures_title != nullptr ? mode.figures_title(ui.world) : title,
                       layout.figures, [&] { mode.figures(ui); });
    } else if (ui.compact()) {
        closes = sheet(ui, "run", title, layout.figures, [&] { cost_or_view(ui); });
    } else {
        // The cost keeps its height whatever the view, so that the tabs below it never move.
        Rect views = layout.figures;
        const Rect cost = views.cut_top(ui.px(mode.under_cost != nullptr ? 250 : 182));
        views.cut_top(ui.px(10));
        closes = sheet(ui, "cost", "Recursion Cost", cost, [&] { recursion_cost(ui); });
        panel(ui, "views", views, {true, Point{ui.px(space::medium), ui.px(space::medium)}}, [&] {
            if (const auto tab = segmented(ui, view_choices, static_cast<int>(ui.world.view)))
                ui.send(static_cast<game::View>(*tab));
            view_with_jumps(ui);
        });
    }
    if (closes) ui.send(game::Toggle{game::Switch::Figures, false});
}

}  // namespace skerry::window
