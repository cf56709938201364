#include "core/text.hpp"
#include "draw/icons.hpp"
#include "draw/text/wrapping.hpp"
#include "modes/show/state.hpp"
#include "replay/log.hpp"
#include "shared/mode_rules.hpp"
#include "ui/panel.hpp"
#include "ui/panels/panels.hpp"
#include "ui/views/views.hpp"
#include "ui/widgets.hpp"

namespace skerry::window {
namespace {

/// For a presenter with no clicker. Takes their room from the right of `row`.
void presenter_buttons(Ui& ui, Rect& row) {
    const auto offer = [&](std::string_view icon, std::string_view name, game::Command command) {
        const Rect rect = Rect::around(row.cut_right(ui.px(48)).centre(), ui.px(22));
        if (icon_button(ui, rect, icon, name, {.look = Look::Floating}))
            ui.send(std::move(command));
    };
    if (!ui.world.showing)
        return offer(icon::close, "Leave", game::Toggle{game::Switch::Presenter});
    offer(icon::close, "Leave", game::show::Leave{});
    offer(icon::chevron_right, "Next", game::show::Next{});
    offer(icon::chevron_left, "Previous", game::show::Previous{});
    if (row.width > ui.px(400)) offer(icon::qr_code, "QR code", game::Dialog::Share);
}

void headline(Ui& ui, float size, bool mouse_stirs) {
    const game::World& world = ui.world;
    const game::show::State& show = game::show_of(world);
    Rect row = ui.room();
    // On a small screen, which may have no mouse to stir, the buttons stay.
    if (mouse_stirs || (ui.compact() && row.width < ui.px(600))) {
        presenter_buttons(ui, row);
    } else if (show.script) {
        write_within(ui, row.cut_right(4 * size),
                     fmt::format("{} / {}", show.number + 1, show.script->size()), size,
                     ui.palette().on_sea, Align::Right);
    }
    const std::string text =
        world.showing ? show.slide.headline : game::rules_of(world.mode).title(world);
    write_within(ui, row, text, std::round(1.5F * size), ui.palette().on_sea, Align::Left,
                 Font::Figure);
}

void caption(Ui& ui, float size) {
    const game::World& world = ui.world;
    const std::string text = spoken_line(world);
    Rect rect = ui.room();
    rect.cut_top(std::round(size * 0.35F));
    // A caption is never cut off, however small that makes it.
    while (size > 8 && static_cast<float>(ui.wrapped(text, rect.width, size).size()) * size * 1.2F >
                           rect.height)
        --size;
    write_within(ui, rect, text, size, ui.palette().on_sea, Align::Centre,
                 world.notice ? Font::Bold : Font::Regular);
}

void big_counters(Ui& ui, float size, bool with_verdict) {
    const Palette& palette = ui.palette();
    std::vector<BigFigure> figures = big_figures_of(ui.world);
    const game::Stage& stage = ui.world.stage();
    const std::optional<Outcome> outcome = with_verdict ? outcome_shown(ui.world) : std::nullopt;
    // The step holds the verdict's place, so that nothing moves when the run ends.
    if (with_verdict && !outcome && stage.has_cells && stage.playback &&
        std::ranges::count(figures, "Steps", &BigFigure::name) == 0) {
        figures.push_back({"Steps", with_commas(stage.replay()->position())});
    }
    Rect free = ui.room();
    const bool stacked = free.height > free.width;
    const auto places = static_cast<float>(figures.size() + (outcome ? 1 : 0));
    const float length = (stacked ? free.height : free.width) / places;
    const auto next_place = [&] {
        return (stacked ? free.cut_top(length) : free.cut_left(length)).inset(std::round(size / 6));
    };
    // Names share one size, so that they line up.
    const float room = (stacked ? free.width : length) - size * 0.7F;
    float name_size = size;
    for (const BigFigure& figure : figures)
        name_size = std::min(name_size, size_to_fit(figure.name, room, size, Font::Regular));
    const float tallest = std::round(size * (stacked ? 2.3F : 1.7F));

    Scene& scene = ui.canvas();
    for (const BigFigure& figure : figures) {
        const Rect tile = next_place();
        draw_card(scene, ui, tile, size * 0.7F);
        scene.add(Text{figure.value, tile.centre() - Point{0, size * 0.52F},
                       size_to_fit(figure.value, room, tallest, Font::Figure),
                       figure.colour(palette), Align::Centre, Font::Figure});
        scene.add(Text{figure.name, tile.centre() + Point{0, tallest * 0.55F}, name_size,
                       palette.quiet_text, Align::Centre});
    }
    if (!outcome) return;
    const std::string verdict(log_line(*outcome));
    const Rect tile = next_place();
    scene.add(Box{tile, colour_of(*outcome, palette), size * 0.7F});
    scene.add(Text{verdict, tile.centre(),
                   size_to_fit(verdict, tile.width - size / 2, size, Font::Bold), palette.on_accent,
                   Align::Centre, Font::Bold});
}

}  // namespace

std::string spoken_line(const game::World& world) {
    if (!world.showing || world.notice) return status_line(world);
    const game::show::State& show = game::show_of(world);
    const bool has_changed = !world.stage().playback && show.cues.empty();
    return has_changed ? "The board has changed. Space runs it." : show.slide.sentence;
}

void presenter_panels(Ui& ui, const ScreenLayout& layout, bool mouse_stirs) {
    const float size = layout.text_size;
    const PanelStyle open{.padding = Point{}};
    panel(ui, "headline", layout.headline, open, [&] { headline(ui, size, mouse_stirs); });
    panel(ui, "caption", layout.caption, open, [&] { caption(ui, size); });
    panel(ui, "big counters", layout.figures, open,
          [&] { big_counters(ui, size, layout.inside_view.empty()); });
    panel(ui, "inside view", layout.inside_view, {true, Point{1, 1} * std::round(size / 2)},
          [&] { current_view(ui, ui.room(), size); });
}

}  // namespace skerry::window
