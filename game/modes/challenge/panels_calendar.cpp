

#include "core/text.hpp"
#include "draw/icons.hpp"
#include "island/draw/sea_chart.hpp"
#include "modes/challenge/advice.hpp"
#include "modes/challenge/commands.hpp"
#include "modes/challenge/draw_medals.hpp"
#include "modes/challenge/panels_screens.hpp"
#include "modes/challenge/panels_sea.hpp"
#include "modes/challenge/voyage.hpp"
#include "ui/widgets.hpp"

namespace skerry::window {
namespace {

namespace mode = game::challenge_mode;
using challenge::Date;

std::string_view month_name(std::chrono::month month) {
    constexpr std::array names{"January",   "February", "March",    "April",
                               "May",       "June",     "July",     "August",
                               "September", "October",  "November", "December"};
    return names[static_cast<unsigned>(month) - 1];
}

std::string day_name(Date date) {
    return fmt::format("{} {}", static_cast<unsigned>(date.day()), month_name(date.month()));
}

const mode::Record* record_on(const mode::State& state, const mode::Dailies& dailies, Date date) {
    const auto found = dailies.find(date);
    return found == dailies.end() ? nullptr : &state.records[found->second];
}

void today_and_streak(Ui& ui, const mode::Record* today, float picture_height) {
    const mode::State& state = game::challenge_of(ui.world);
    const Palette& palette = ui.palette();
    const mode::Streak streak = mode::streak_of(state);
    const bool is_won = today != nullptr && today->medal() != challenge::Medal::None;
    paragraph(ui, "Daily · " + day_name(state.today),
              {.size = 22, .colour = palette.text, .font = Font::Figure});
    if (picture_height >= ui.px(80)) {
        const Rect picture = ui.place({0, picture_height});
        ui.canvas().add(Box{picture, palette.water, ui.px(12)});
        if (today != nullptr) {
            draw_trophy(ui, picture.inset(ui.px(space::medium)), *today);
        } else {
            const float size = std::round(0.6F * picture.height);
            draw_voyager(ui.canvas(), picture.centre() + Point{0, size / 2}, size, palette);
        }
    }
    const float width = share_of_row(ui, 2);
    figure_tile(ui, width, "Streak", counted(streak.current, "day"),
                streak.current > 0 ? palette.good : palette.text,
                "Days in a row whose daily has a medal");
    same_row();
    figure_tile(ui, width, "Longest", counted(streak.longest, "day"), palette.text,
                "Your longest streak so far");
    command_button(
        ui, is_won ? "Play today's again" : "Play today's", mode::OpenDaily{},
        {.tooltip = "The same level for everyone (D)", .look = Look::Primary, .icon = icon::sail});
    paragraph(
        ui,
        is_won
            ? "You have won today's medal. Come back tomorrow for the next."
            : "Any medal counts. A day that you missed can still be played, and mends the streak.");
}

void day_tile(Ui& ui, Rect rect, Date date, const mode::Record* record) {
    const Palette& palette = ui.palette();
    const Date today = game::challenge_of(ui.world).today;
    const challenge::Medal medal = record != nullptr ? record->medal() : challenge::Medal::None;
    const bool is_won = medal != challenge::Medal::None;
    const Item item =
        ui.item_at(day_name(date), rect,
                   day_name(date) + (is_won ? ": " + mode::medal_title(medal) : ""), date <= today);
    if (item.pressed) ui.send(mode::OpenDaily{date});

    const Rect tile = rect.inset(ui.px(2));
    const float corner = ui.px(10);
    const bool has_island = is_won && tile.height >= ui.px(56);
    if (is_won) {
        ui.canvas().add(
            Box{tile, has_island ? palette.water : mode::metal_of(medal, palette), corner});
    } else if (date <= today) {
        ui.canvas().add(Box{tile, item.hovered ? palette.edge : palette.control, corner});
    } else {
        ui.canvas().add(Box{tile, palette.control, corner, ui.px(1)});
    }
    if (has_island) draw_trophy(ui, tile.inset(ui.px(4)), *record);
    Scene& scene = ui.canvas();
    if (date == today || item.hovered) scene.add(Box{tile, palette.accent, corner, ui.px(2)});
    const Colour ink = has_island      ? palette.on_water
                       : is_won        ? palette.ink
                       : date <= today ? palette.text
                                       : palette.quiet_text;
    const Point at = has_island ? tile.top_left() + Point{ui.px(12), ui.px(11)}
                                : tile.centre() - Point{0, is_won ? ui.px(6) : 0};
    scene.add(Text{std::to_string(static_cast<unsigned>(date.day())), at,
                   ui.px(has_island ? 11 : type::body), ink, Align::Centre,
                   date <= today ? Font::Bold : Font::Regular});
    if (!is_won || has_island) return;
    // Its name too, for whoever cannot tell the metals apart.
    scene.add(Text{std::string(name_of(medal)), tile.centre() + Point{0, ui.px(9)}, ui.px(10), ink,
                   Align::Centre});
}

/// Weeks start on Monday. `height` is what there is room for without scrolling.
void month_page(Ui& ui, const mode::Dailies& dailies, float height) {
    using namespace std::chrono;
    const mode::State& state = game::challenge_of(ui.world);
    const Palette& palette = ui.palette();
    Rect free = ui.room();
    free.height = 1e6F;
    Rect bar = free.cut_top(ui.row());
    if (icon_button(ui, bar.cut_left(bar.height), icon::chevron_left, "The month before",
                    {.enabled = Date(state.month / 1) > mode::first_day})) {
        ui.send(mode::TurnCalendar{-1});
    }
    if (icon_button(ui, bar.cut_right(bar.height), icon::chevron_right, "The month after",
                    {.enabled = Date(state.month / last) < state.today})) {
        ui.send(mode::TurnCalendar{1});
    }
    write_within(
        ui, bar,
        fmt::format("{} {}", month_name(state.month.month()), static_cast<int>(state.month.year())),
        ui.px(type::body + 2), palette.text, Align::Centre, Font::Bold);

    const float width = std::floor(free.width / 7);
    Rect names = free.cut_top(ui.px(24));
    for (const std::string_view name : {"Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"}) {
        write_within(ui, names.cut_left(width), name, ui.px(11), palette.quiet_text, Align::Centre);
    }
    const unsigned blanks = weekday(sys_days(state.month / 1)).iso_encoding() - 1;
    const auto length = static_cast<unsigned>((state.month / last).day());
    const unsigned weeks = (blanks + length + 6) / 7;
    const float fitting = std::floor((height - ui.row() - ui.px(24)) / static_cast<float>(weeks));
    const float tall = std::max(ui.px(44), std::min(fitting, width));
    for (unsigned day = 0; day < length; ++day) {
        const unsigned week = (blanks + day) / 7;
        const Rect rect{free.x + width * static_cast<float>((blanks + day) % 7),
                        free.y + tall * static_cast<float>(week), width, tall};
        const Date date = state.month / static_cast<int>(day + 1);
        day_tile(ui, rect, date, record_on(state, dailies, date));
    }
}

}  // namespace

void daily_calendar(Ui& ui, Rect rect) {
    const mode::State& state = game::challenge_of(ui.world);
    const mode::Dailies dailies = mode::dailies_of(state);
    const mode::Record* const today = record_on(state, dailies, state.today);
    const PanelStyle style{true, Point{ui.px(14), ui.px(14)}, true};
    if (rect.width < ui.px(680)) {
        return panel(ui, "calendar", rect, style, [&] {
            today_and_streak(ui, today, rect.height - ui.px(556));
            month_page(ui, dailies, 0);
        });
    }
    Rect side = rect.cut_left(ui.px(300));
    rect.cut_left(ui.px(10));
    panel(ui, "today", side, style,
          [&] { today_and_streak(ui, today, std::min(side.height - ui.px(240), ui.px(260))); });
    panel(ui, "month", rect, style, [&] { month_page(ui, dailies, rect.height - ui.px(30)); });
}

}  // namespace skerry::window
