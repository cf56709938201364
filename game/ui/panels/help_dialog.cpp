#include "island/draw/samples.hpp"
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

void legend(Ui& ui) {
    struct Entry {
        Sample sample;
        std::string_view meaning;
    };
    static constexpr std::array entries{Entry{Sample::Seed, "The seed"},
                                        Entry{Sample::Land, "Land. Its path is the call stack."},
                                        Entry{Sample::RunningCall, "The running call"},
                                        Entry{Sample::Candidate, "A candidate"},
                                        Entry{Sample::Backtrack, "A backtrack"},
                                        Entry{Sample::Sandbar, "Work undone"},
                                        Entry{Sample::Pit, "A pit"},
                                        Entry{Sample::Rock, "A rock, in Challenge"}};
    const int to_a_row = ui.room().width < ui.px(560) ? 2 : 4;
    const float width = share_of_row(ui, to_a_row);
    for (int index = 0; const Entry& entry : entries) {
        if (index++ % to_a_row != 0) same_row();
        Rect rect = ui.place({width, ui.px(48)});
        draw_sample(ui.canvas(), rect.cut_left(rect.height), ui.palette(), entry.sample);
        rect.cut_left(ui.px(space::small));
        write_within(ui, rect, entry.meaning, ui.px(type::small), ui.palette().text, Align::Left);
    }
}

}  // namespace

void help_dialog(Ui& ui) {
    const bool closes = dialog(ui, "Help", ui.px(700), [&] {
        std::vector<KeyHelp> all(key_help().begin(), key_help().end());
        const auto own = panels_of(ui.world.mode).keys;
        all.insert(all.begin(), own.begin(), own.end());
        const std::span<const KeyHelp> keys = all;
        legend(ui);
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
