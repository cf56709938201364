#include <imgui.h>

#include "challenge/catalog.hpp"
#include "core/text.hpp"
#include "draw/icons.hpp"
#include "draw/scatter.hpp"
#include "island/draw/sea_chart.hpp"
#include "modes/challenge/advice.hpp"
#include "modes/challenge/commands.hpp"

#include "modes/challenge/panels_medals.hpp"
#include "modes/challenge/panels_screens.hpp"
#include "modes/challenge/panels_sea.hpp"
#include "modes/challenge/voyage.hpp"
#include "ui/fields.hpp"
#include "ui/widgets.hpp"

namespace skerry::window {
namespace {

namespace mode = game::challenge_mode;

std::string stop_tooltip(const mode::Record& record) {
    const challenge::Level& level = record.level;
    std::string text =
        fmt::format("{}, with {}: {}. ", mode::goal_title(level.goal()),
                    counted(level.budget(), "pit"), mode::goal_in_brief(level.goal()));
    if (level.goal() == challenge::Goal::Struggle && !record.best_pits.empty()) {
        text += fmt::format("Your best is {}. ", with_commas(record.best_points));
    }
    if (record.was_helped()) text += "You had a hint. ";
    return text.append(level.teaser);
}

/// Lays levels out on a sheet of the chart, from the top down.
class ChartMaker {
public:
    ChartMaker(Ui& ui, Rect sheet)
        : ui_(ui), state_(game::challenge_of(ui.world)), top_(sheet.y), free_(sheet) {
        const float across = sheet.width - ui.px(ui.compact() ? 24 : 64);
        columns_ = std::clamp(static_cast<int>(across / ui.px(ui.compact() ? 100 : 146)), 1, 7);
        const float width = std::min(std::floor(across / static_cast<float>(columns_)), ui.px(170));
        stop_size_ = {width, std::round(0.8F * width) + ui.px(22)};
        lane_ = {sheet.centre().x - (across - width) / 2, 0, across - width, 0};
        free_.cut_top(ui.px(space::medium));
    }

    float height() const { return free_.y - top_ + ui_.px(space::medium); }

    void troubles() {
        if (!state_.is_saving) write_on_sea(ui_, free_, "⚠ Nothing is being saved.", type::small);
        for (const std::string& message : state_.store_messages)
            write_on_sea(ui_, free_, "⚠ " + message, type::small);
    }

    void hint_legend() {
        const auto was_helped = [](const mode::Record* record) { return record->was_helped(); };
        if (std::ranges::none_of(mode::records_on_page(state_), was_helped)) return;
        const std::string words = "played with a hint";
        const float size = ui_.px(type::small);
        const float half = ui_.text_width(words, size, Font::Regular) / 2;
        const Point centre = free_.cut_top(ui_.px(24)).centre();
        draw_hint_badge(ui_, centre - Point{half + ui_.px(4), 0});
        ui_.canvas().add(
            Text{words, centre + Point{ui_.px(8), 0}, size, ui_.palette().on_water, Align::Centre});
    }

    void way_to_ending() {
        if (!mode::is_all_won(mode::campaign_records(state_))) return;
        if (button_at(ui_, button_place(220), "See the voyage's end",
                      {.look = Look::Primary, .icon = icon::trophy}))
            ui_.send(mode::Show{mode::Screen::Milestone});
        free_.cut_top(ui_.px(space::small));
    }

    /// The course winds to and fro, so that each row begins under the end of the one before.
    void chapter(std::size_t number) {
        const challenge::Chapter& chapter = challenge::chapters()[number];
        const std::span<const mode::Record> records = mode::chapter_records(state_, number);
        chapter_heading(chapter, mode::count_medals(records));
        auto index = static_cast<std::size_t>(records.data() - state_.records.data());
        auto left = static_cast<int>(records.size());
        for (int rows = (left + columns_ - 1) / columns_; rows > 0; --rows) {
            const int count = (left + rows - 1) / rows;
            const Rect row = free_.cut_top(stop_size_.y + ui_.px(24));
            for (int place = 0; place < count; ++place, ++index) {
                const float swell = scatter_share({static_cast<int>(index), 0}, 1) * ui_.px(8) +
                                    ui_.px(index % 2 == 0 ? 0 : 14);
                const Rect rect{x_of(place, count), std::round(row.y + swell), stop_size_.x,
                                stop_size_.y};
                if (!chapter.expert) sail_to(index, picture_of(rect).centre(), place == 0);
                stop(index, rect, chapter.expert ? "" : fmt::format("{}  ", index + 1));
            }
            left -= count;
            if (!chapter.expert) heading_ = -heading_;
        }
    }

    void own_levels() {
        std::vector<std::size_t> own;
        for (auto index = challenge::shipped_levels().size(); index < state_.records.size();
             ++index) {
            if (mode::page_of(state_, index) == mode::ChartPage::Own) own.push_back(index);
        }
        write_on_sea(ui_, free_, "Your own waters", 24, Font::Figure);
        if (own.empty()) write_on_sea(ui_, free_, "Nothing is charted here yet.", type::body);
        free_.cut_top(ui_.px(space::small));
        Rect row = button_place(180);
        if (button_at(ui_, row, "Make a level", {.look = Look::Floating, .icon = icon::edit}))
            ui_.send(mode::Edit::Draft);
        for (std::size_t place = 0; place < own.size(); ++place) {
            const int column = static_cast<int>(place) % columns_;
            if (column == 0) row = free_.cut_top(stop_size_.y + ui_.row() + ui_.px(16));
            own_stop(own[place],
                     {x_of(column, columns_), row.y + ui_.px(12), stop_size_.x, stop_size_.y});
        }
    }

    void compass() {
        const float radius = ui_.px(38);
        draw_compass_rose(ui_.canvas(), free_.cut_top(2.6F * radius).centre(), radius,
                          ui_.palette());
    }

private:
    Rect button_place(float width) {
        const Rect row = free_.cut_top(ui_.row());
        return {row.centre().x - ui_.px(width / 2), row.y, ui_.px(width), row.height};
    }

    /// The left edge of a stop. A short row keeps a little way in from the sides.
    float x_of(int place, int count) const {
        const float margin = count < columns_ ? 0.2F : 0;
        const float along = count == 1 ? 0.5F
                                       : (static_cast<float>(place) + margin) /
                                             (static_cast<float>(count - 1) + 2 * margin);
        return std::round(lane_.centre().x + heading_ * (along - 0.5F) * lane_.width -
                          stop_size_.x / 2);
    }

    Rect picture_of(Rect stop) const {
        stop.cut_bottom(ui_.px(22));
        return stop.inset(ui_.px(2));
    }

    void chapter_heading(const challenge::Chapter& chapter, int won) {
        const bool is_done = won == std::ssize(chapter.levels);
        free_.cut_top(ui_.px(last_stop_ ? 26 : space::small));
        write_on_sea(ui_, free_, chapter.title, 24, Font::Figure);
        write_on_sea(ui_, free_, chapter.about, type::small);
        const std::string count =
            fmt::format("{}{} of {}", is_done ? "✓ " : "", won, chapter.levels.size());
        const float size = ui_.px(type::small);
        const float width = ui_.text_width(count, size, Font::Bold) + ui_.px(20);
        const Point centre = free_.cut_top(ui_.px(30)).centre();
        const Palette& palette = ui_.palette();
        Scene& scene = ui_.canvas();
        scene.add(Box{{centre.x - width / 2, centre.y - ui_.px(10), width, ui_.px(20)},
                      is_done ? palette.highlight : mix(palette.water, palette.shallows, 0.4F),
                      ui_.px(10)});
        scene.add(Text{count, centre, size, is_done ? palette.ink : palette.on_water, Align::Centre,
                       Font::Bold});
    }

    /// The leg from the last stop, which is bright once that has been won.
    void sail_to(std::size_t index, Point to, bool turns) {
        const std::optional<Point> from = std::exchange(last_stop_, to);
        if (!from || !ImGui::IsRectVisible({free_.x, std::min(from->y, to.y) - 8},
                                           {free_.right(), std::max(from->y, to.y) + 8}))
            return;
        const Palette& palette = ui_.palette();
        const float to_edge = heading_ > 0 ? std::min(from->x, to.x) - free_.x
                                           : free_.right() - std::max(from->x, to.x);
        const float bend = turns ? 1.25F * (to_edge - ui_.px(6)) : std::abs(to.x - from->x) / 2;
        const Point way{heading_ * bend, 0};
        const Colour wake = palette.night ? palette.highlight : palette.flash;
        const bool is_sailed = state_.records[index - 1].medal() != challenge::Medal::None;
        draw_course(ui_.canvas(), {*from, turns ? way * -1 : way, way, to, 0.4F * stop_size_.x},
                    ui_.px(20) / 10,
                    is_sailed ? wake : mix(palette.water, palette.on_water, 0.45F));
    }

    void stop(std::size_t index, Rect rect, const std::string& number) {
        const mode::Record& record = state_.records[index];
        const Palette& palette = ui_.palette();
        const Item item = ui_.item_at(fmt::format("{}##{}", mode::title_of(record.level), index),
                                      rect, stop_tooltip(record));
        if (item.pressed) ui_.send(mode::OpenLevel{static_cast<int>(index)});
        const bool is_current = index == state_.current;
        if (is_current && ImGui::IsWindowAppearing()) ImGui::SetScrollHereY(0.6F);
        if (!ImGui::IsItemVisible()) return;

        if (item.hovered) ui_.canvas().add(Box{rect, palette.shallows.faded(0.3F), ui_.px(16)});
        const Rect picture = picture_of(rect);
        draw_landmark(ui_, picture, record);
        name_plate(ui_, rect.cut_bottom(ui_.px(22)), record, number, is_current);
        if (is_current)
            draw_voyager(ui_.canvas(), {picture.x + ui_.px(10), picture.bottom()}, ui_.px(38),
                         palette);
    }

    void own_stop(std::size_t index, Rect rect) {
        const mode::Record& record = state_.records[index];
        const auto place = static_cast<int>(index);
        const float width = std::min(rect.width - ui_.px(4), ui_.px(100));
        const Rect below{rect.centre().x - width / 2, rect.bottom() + ui_.px(2), width, ui_.row()};
        if (record.is_deleted) {
            write_within(ui_, rect, "Deleted: " + mode::title_of(record.level), ui_.px(type::small),
                         ui_.palette().on_water, Align::Centre);
            if (button_at(ui_, below, fmt::format("Bring back##{}", index),
                          {.look = Look::Primary}))
                ui_.send(mode::OpenLevel{place});
            return;
        }
        stop(index, rect, "");
        const std::string label = fmt::format("Change##{}", index);
        const bool opens = button_at(
            ui_, below, label, {.tooltip = "Rename or delete this level", .look = Look::Floating});
        menu(ui_, label.c_str(), opens, ui_.px(260), [&] {
            heading(ui_, "Title");
            const auto typed = text_field(ui_, "title", record.level.board.title, "");
            if (typed) ui_.send(mode::RenameLevel{place, typed->text});
            gap(ui_);
            const bool is_deleted =
                menu_command(ui_, icon::clear, "Delete",
                             "With its medal. You can bring it back until you close Skerry.",
                             mode::DeleteLevel{place});
            return button(ui_, "Done", {.look = Look::Primary}) || is_deleted ||
                   (typed && typed->entered);
        });
    }

    Ui& ui_;
    const mode::State& state_;
    float top_;
    Rect free_;
    int columns_ = 1;
    Point stop_size_;
    Rect lane_;          // where the middles of the stops may lie, across the sheet
    float heading_ = 1;  // eastwards, or -1 for westwards
    std::optional<Point> last_stop_;
};

void chart_tabs(Ui& ui) {
    static constexpr std::array pages{Choice{"Voyage", "The campaign, chapter by chapter"},
                                      Choice{"Expert sea", "Harder levels, for whoever wants more"},
                                      Choice{"Yours", "Levels that you have made or been sent"}};
    const Rect room = ui.room();
    const bool has_tally = room.width > ui.px(580);
    const auto page = segmented(ui, pages, static_cast<int>(game::challenge_of(ui.world).page),
                                has_tally ? ui.px(310) : 0);
    if (page) ui.send(mode::TurnChart{static_cast<mode::ChartPage>(*page)});
    if (has_tally) medal_tally(ui, Rect(room).cut_right(ui.px(260)));
}

}  // namespace

void sea_chart(Ui& ui, Rect rect) {
    const mode::ChartPage page = game::challenge_of(ui.world).page;
    const Rect tabs = rect.cut_top(ui.row() + 2 * ui.px(6));
    rect.cut_top(ui.px(space::small));
    panel(ui, "chart tabs", tabs, {true, Point{ui.px(6), ui.px(6)}}, [&] { chart_tabs(ui); });

    const std::string name = fmt::format("chart {}", static_cast<int>(page));
    sea_panel(ui, name.c_str(), rect, [&](Rect sheet) {
        ChartMaker chart(ui, sheet);
        chart.troubles();
        if (page == mode::ChartPage::Voyage) chart.way_to_ending();
        chart.hint_legend();
        if (page == mode::ChartPage::Own) chart.own_levels();
        for (std::size_t number = 0; const challenge::Chapter& chapter : challenge::chapters()) {
            if (page == (chapter.expert ? mode::ChartPage::Expert : mode::ChartPage::Voyage))
                chart.chapter(number);
            ++number;
        }
        chart.compass();
        return chart.height();
    });
}

}  // namespace skerry::window
