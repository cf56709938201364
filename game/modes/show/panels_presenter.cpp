#include <fmt/core.h>

#include "core/text.hpp"
#include "modes/show/state.hpp"
#include "replay/log.hpp"
#include "shared/mode_rules.hpp"
#include "ui/mode_panels.hpp"
#include "ui/panel.hpp"
#include "ui/panels/panels.hpp"
#include "ui/views/views.hpp"
#include "ui/widgets.hpp"

namespace skerry::window {
namespace {

/// The largest size up to `size` at which `text` fits `width`.
float size_to_fit(Ui& ui, std::string_view text, float width, float size, Font font) {
    return std::min(size, std::floor(size * width / (ui.text_width(text, size, font) * 1.02F + 1)));
}

void headline(Ui& ui, float size, bool mouse_stirs) {
    const game::World& world = ui.world;
    const game::show::State& show = game::show_of(world);
    const Palette& palette = ui.palette();
    Rect row = ui.room();
    row.height = std::round(size * 1.9F);

    Scene& scene = ui.canvas();
    if (mouse_stirs) {
        const Item leave = ui.item_at("leave", row.cut_right(4.6F * size), "");
        scene.add(Box{leave.rect, leave.hovered ? palette.edge : palette.control, size / 2});
        scene.add(Text{"Leave", leave.rect.centre(), size, palette.text, Align::Centre});
        if (leave.pressed)
            ui.send(ui.world.showing ? game::Command(game::show::Leave{})
                                     : game::Toggle{game::Switch::Presenter});
    } else if (const Rect place = row.cut_right(4.6F * size); show.script) {
        scene.add(Text{fmt::format("{} / {}", show.number + 1, show.script->size()),
                       {place.right(), place.centre().y},
                       size,
                       palette.quiet_text,
                       Align::Right});
    }
    const std::string text =
        ui.world.showing ? show.slide.headline : game::rules_of(world.mode).title(world);
    const float fitting =
        std::max(size, size_to_fit(ui, text, row.width, std::round(1.55F * size), Font::Bold));
    scene.add(Text{ui.fitted(text, row.width, fitting, Font::Bold),
                   {row.x, row.centre().y},
                   fitting,
                   palette.accent,
                   Align::Left,
                   Font::Bold});
}

void caption(Ui& ui, float size) {
    const game::World& world = ui.world;
    const game::show::State& show = game::show_of(world);
    std::string text = ui.world.showing && !world.notice ? show.slide.sentence : status_line(world);
    if (ui.world.showing && !world.notice && !world.stage().playback && show.cues.empty()) {
        text = "The board has changed. Space runs it.";
    }
    Rect rect = ui.room();
    rect.cut_top(std::round(size * 0.35F));
    // A long caption gets smaller sooner than cut off.
    std::vector<std::string> lines = ui.wrapped(text, rect.width, size);
    while (size > 8 && static_cast<float>(lines.size()) * size * 1.25F > rect.height) {
        lines = ui.wrapped(text, rect.width, --size);
    }
    Scene& scene = ui.canvas();
    Point at{rect.centre().x,
             rect.centre().y - size * 1.25F * (static_cast<float>(lines.size()) - 1) / 2};
    for (std::string& line : lines) {
        scene.add(Text{std::move(line), at, size,
                       world.notice ? ui.palette().warning : ui.palette().text, Align::Centre});
        at.y += size * 1.25F;
    }
}

void big_counters(Ui& ui, float size, bool with_verdict) {
    const game::Stage& stage = ui.world.stage();
    const Palette& palette = ui.palette();
    const Cost cost = stage.playback ? stage.replay()->cost() : Cost{};
    const auto own_figures = panels_of(ui.world.mode).big_figures;
    const std::vector<BigFigure> figures =
        own_figures != nullptr
            ? own_figures(ui.world)
            : std::vector<BigFigure>{{"Cells added", with_commas(cost.adds)},
                                     {"Backtracks", with_commas(cost.backtracks)},
                                     {"Ratio", fmt::format("{:.1f}%", cost.ratio())}};
    Rect free = ui.room();
    const bool stacked = free.height > free.width;
    const auto places = static_cast<float>(figures.size() + (with_verdict ? 1 : 0));
    const float length = (stacked ? free.height : free.width) / places;
    const auto next_place = [&] {
        return (stacked ? free.cut_top(length) : free.cut_left(length)).inset(std::round(size / 6));
    };

    // Names share one size, so that they line up.
    const float room = (stacked ? free.width : length) - size * 0.7F;
    float name_size = size;
    for (const BigFigure& figure : figures)
        name_size = std::min(name_size, size_to_fit(ui, figure.name, room, size, Font::Regular));
    const float tallest = std::round(size * (stacked ? 2.F : 1.5F));

    Scene& scene = ui.canvas();
    const std::array colours{palette.good, palette.bad, palette.text};
    for (std::size_t index = 0; index < figures.size(); ++index) {
        const auto& [name, value] = figures[index];
        const Rect tile = next_place();
        const float big = size_to_fit(ui, value, room, tallest, Font::Bold);
        scene.add(Box{tile, palette.panel, size / 2});
        scene.add(Text{name, tile.centre() - Point{0, tallest * 0.58F}, name_size,
                       palette.quiet_text, Align::Centre});
        scene.add(Text{value, tile.centre() + Point{0, size * 0.6F}, big,
                       colours[index % colours.size()], Align::Centre, Font::Bold});
    }
    if (!with_verdict || !stage.at_end()) return;
    const Outcome outcome = stage.replay()->recording().verdict().outcome;
    const std::string verdict(log_line(outcome));
    const Rect tile = next_place();
    scene.add(Box{tile, colour_of(outcome, palette), size / 2});
    scene.add(Text{verdict, tile.centre(),
                   size_to_fit(ui, verdict, tile.width - size / 2, size, Font::Bold),
                   palette.on_accent, Align::Centre, Font::Bold});
}

}  // namespace

void presenter_panels(Ui& ui, const ScreenLayout& layout, bool mouse_stirs) {
    const float size = layout.text_size;
    const PanelStyle open{.padding = Point{}};
    panel(ui, "headline", layout.headline, open, [&] { headline(ui, size, mouse_stirs); });
    panel(ui, "caption", layout.caption, open, [&] { caption(ui, size); });
    panel(ui, "big counters", layout.figures, open,
          [&] { big_counters(ui, size, layout.inside_view.empty()); });
    panel(ui, "inside view", layout.inside_view, open, [&] {
        ui.canvas().add(Box{ui.room(), ui.palette().panel, size / 2});
        current_view(ui, ui.room().inset(std::round(size / 3)), size);
    });
}

}  // namespace skerry::window
