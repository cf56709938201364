#include "challenge/catalog.hpp"
#include "core/text.hpp"
#include "draw/motion.hpp"
#include "modes/challenge/celebration.hpp"
#include "modes/challenge/commands.hpp"
#include "modes/challenge/draw_medals.hpp"
#include "modes/challenge/panels_screens.hpp"
#include "modes/challenge/panels_sea.hpp"
#include "modes/challenge/voyage.hpp"
#include "ui/widgets.hpp"

namespace skerry::window {
namespace {

namespace mode = game::challenge_mode;

constexpr float islands_rise_seconds = 2.4F;

void write_haul(Ui& ui, Rect& sheet, std::span<const mode::Record> records) {
    std::int64_t backtracks = 0;
    for (const mode::Record& record : records) {
        if (record.level.goal() == challenge::Goal::Struggle) backtracks += record.best_points;
    }
    write_on_sea(ui, sheet,
                 fmt::format("{}, {} of them perfect", counted(records.size(), "island"),
                             mode::count_medals(records, challenge::Medal::Perfect)),
                 type::body);
    write_on_sea(ui, sheet, counted(backtracks, "backtrack") + " in all", type::body);
}

/// As large as they can all be in `rect`, each coming up a little after the one before.
void archipelago(Ui& ui, Rect rect, std::span<const mode::Record> records, float seconds) {
    const auto count = static_cast<int>(records.size());
    int columns = 1;
    float size = 0;
    for (int tried = 1; tried <= count; ++tried) {
        const int rows = (count + tried - 1) / tried;
        const float fits = std::min(rect.width / static_cast<float>(tried),
                                    rect.height / static_cast<float>(rows));
        if (fits > size) size = fits, columns = tried;
    }
    size = std::floor(std::min(size, ui.px(220)));
    const int rows = (count + columns - 1) / columns;
    for (int index = 0; index < count; ++index) {
        const int row = index / columns;
        const int in_row = std::min(columns, count - row * columns);
        const Point from_middle{static_cast<float>(2 * (index % columns) + 1 - in_row),
                                static_cast<float>(2 * row + 1 - rows)};
        const float start =
            0.7F * islands_rise_seconds * static_cast<float>(index) / static_cast<float>(count);
        const float grown = progress_of(seconds, start, 0.3F * islands_rise_seconds);
        Rect place = Rect::around(rect.centre() + from_middle * (size / 2), 0.46F * size);
        if (size < ui.px(100)) {
            draw_trophy(ui, place, records[index], grown);
            continue;
        }
        const Rect name = place.cut_bottom(ui.px(22));
        draw_landmark(ui, place, records[index], grown);
        if (grown == 1) name_plate(ui, name, records[index]);
    }
}

void ways_on(Ui& ui, Rect row) {
    const mode::State& state = game::challenge_of(ui.world);
    const std::optional<std::size_t> next = mode::next_unwon(state, state.current);
    const std::string label = state.has_news() ? "Sail on"
                              : next ? fmt::format("On to {}", state.records[*next].level.chapter)
                                     : "The expert sea";
    const float width = std::min(row.width - ui.px(16), ui.px(400));
    row = {row.centre().x - width / 2, row.y, width, row.height};
    if (button_at(ui, row.cut_left(std::round(0.32F * width)), "Stay here",
                  {.tooltip = "Back to the level (Esc)", .look = Look::Floating})) {
        ui.send(mode::Show{mode::Screen::Play});
    }
    row.cut_left(ui.px(space::small));
    if (button_at(ui, row, label, {.tooltip = "Sail on (PgDn)", .look = Look::Primary}))
        ui.send(mode::StepLevel{1});
}

}  // namespace

void milestone_screen(Ui& ui, Rect rect) {
    const mode::State& state = game::challenge_of(ui.world);
    const mode::Milestone& milestone = state.milestone.value();
    const challenge::Chapter& chapter = challenge::chapters()[milestone.chapter];
    const std::span<const mode::Record> records =
        milestone.ends_campaign ? mode::campaign_records(state)
                                : mode::chapter_records(state, milestone.chapter);
    const float seconds = mode::seconds_since(ui.world, milestone.shown_at);

    sea_panel(ui, "milestone", rect, [&](Rect sheet) {
        const bool is_low = rect.height < ui.px(360);
        const float margin = ui.px(is_low ? 6 : 22);
        sheet.height = std::max(rect.height - ui.px(18), ui.px(200));
        Rect free = sheet;
        free.cut_top(margin);
        free.cut_bottom(margin);
        const Rect buttons = free.cut_bottom(ui.px(44));
        write_on_sea(ui, free,
                     milestone.ends_campaign ? "Every chapter charted" : "Chapter charted",
                     type::body, Font::Bold);
        write_on_sea(ui, free, milestone.ends_campaign ? "The voyage is complete!" : chapter.title,
                     is_low ? 24 : 38, Font::Figure);
        write_haul(ui, free, records);
        archipelago(ui, free.inset(ui.px(space::small)), records, seconds);
        const int pieces = (ui.compact() ? 50 : 100) * (milestone.ends_campaign ? 3 : 1);
        mode::draw_confetti(ui.canvas(), sheet, pieces,
                            progress_of(seconds, 0, milestone.ends_campaign ? 7 : 4.5F),
                            ui.palette());
        ways_on(ui, buttons);
        return sheet.height;
    });
}

}  // namespace skerry::window
