#include "shortcuts.hpp"
#include "ui/mode_panels.hpp"
#include "ui/panel.hpp"
#include "ui/panels/panels.hpp"
#include "ui/widgets.hpp"

namespace skerry::window {
namespace {

void key_column(Ui& ui, std::span<const KeyHelp> rows, float width) {
    const float pitch = ui.px(21);
    Rect column = ui.place({width, pitch * static_cast<float>(rows.size())});
    Scene& scene = ui.canvas();
    const float size = ui.px(type::small);
    for (const auto [keys, meaning] : rows) {
        const Point start{column.x, column.cut_top(pitch).centre().y};
        scene.add(
            Text{std::string(keys), start, size, ui.palette().accent, Align::Left, Font::Bold});
        scene.add(
            Text{std::string(meaning), start + Point{ui.px(122), 0}, size, ui.palette().text});
    }
}

void colour_legend(Ui& ui) {
    struct Swatch {
        Colour colour;
        std::string_view mark;
        Colour mark_colour;
        std::string_view meaning;
    };
    const Palette& palette = ui.palette();
    const std::array swatches{
        Swatch{palette.water, "", {}, "Water"},
        Swatch{palette.pit, "=", palette.pit_texture, "Pit"},
        Swatch{palette.seed, "○", palette.paper, "Seed"},
        Swatch{palette.land, "7", palette.ink, "Island, in order"},
        Swatch{palette.trying, "□", palette.trail, "Being tried"},
        Swatch{palette.candidate, "•", palette.trail, "Candidate"},
        Swatch{palette.flash, "✗", palette.paper, "Just backtracked"},
        Swatch{palette.highlight, "", {}, "Water in reach"},
    };
    const int to_a_row = ui.room().width < ui.px(560) ? 2 : 4;
    const float width = share_of_row(ui, to_a_row);
    for (int index = 0; const Swatch& swatch : swatches) {
        if (index++ % to_a_row != 0) same_row();
        Rect entry = ui.place({width, ui.px(26)});
        const Rect tile = entry.cut_left(entry.height);
        Scene& scene = ui.canvas();
        scene.add(Box{tile, palette.water, ui.px(7)});
        scene.add(Box{tile.inset(ui.px(2)), swatch.colour, ui.px(6)});
        scene.add(Text{std::string(swatch.mark), tile.centre(), ui.px(type::body + 1),
                       swatch.mark_colour, Align::Centre, Font::Bold});
        scene.add(Text{std::string(swatch.meaning),
                       {entry.x + ui.px(space::small), entry.centre().y},
                       ui.px(type::small),
                       palette.text});
    }
}

}  // namespace

void help_dialog(Ui& ui) {
    const bool closes = dialog(ui, "Help", ui.px(700), [&] {
        std::vector<KeyHelp> all(key_help().begin(), key_help().end());
        const auto own = panels_of(ui.world.mode).keys;
        all.insert(all.begin(), own.begin(), own.end());
        const std::span<const KeyHelp> keys = all;
        colour_legend(ui);
        divider(ui);
        if (ui.room().width < ui.px(600)) return key_column(ui, keys, 0);
        const float width = share_of_row(ui, 2);
        key_column(ui, keys.first(keys.size() / 2), width);
        same_row();
        key_column(ui, keys.subspan(keys.size() / 2), width);
    });
    if (closes) ui.send(game::Dialog::None);
}

}  // namespace skerry::window
