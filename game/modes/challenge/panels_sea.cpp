#include "modes/challenge/panels_sea.hpp"

#include <imgui.h>

#include "draw/marks.hpp"
#include "island/draw/sea_chart.hpp"
#include "modes/challenge/advice.hpp"
#include "modes/challenge/draw_medals.hpp"
#include "ui/scrolling.hpp"

namespace skerry::window {

namespace {

namespace mode = game::challenge_mode;

}  // namespace

void sea_panel(Ui& ui, const char* name, Rect rect, const std::function<float(Rect)>& contents) {
    panel(ui, name, rect, {.padding = Point{}}, [&] {
        const Palette& palette = ui.palette();
        draw_card(ui.canvas(), ui, rect, ui.px(18));
        const Rect water = rect.inset(ui.px(5));
        ui.canvas().add(Box{water, palette.water, ui.px(13)});

        // The water's round corners stay put, and what lies on it scrolls short of them.
        const Rect window = water.inset(ui.px(3));
        ImGui::SetCursorScreenPos({window.x, window.y});
        ImGui::BeginChild(
            "sheet", {window.width, window.height}, false,
            ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoNav);
        const Rect sheet{window.x, window.y - ImGui::GetScrollY(), window.width, 1e6F};
        draw_open_sea(ui.canvas(), sheet, window, ui.px(28), palette);
        scroll_panel(ui);
        const float height = contents(sheet);
        ImGui::SetCursorScreenPos({sheet.x, sheet.y + height});
        ImGui::Dummy({1, 0});
        ImGui::EndChild();
    });
}

void write_on_sea(Ui& ui, Rect& sheet, std::string_view text, float size, Font font) {
    const float pixels = ui.px(size);
    Scene& scene = ui.canvas();
    for (std::string& line : ui.wrapped(text, sheet.width - ui.px(64), pixels, font)) {
        scene.add(Text{std::move(line), sheet.cut_top(std::round(1.3F * pixels)).centre(), pixels,
                       ui.palette().on_water, Align::Centre, font});
    }
}

void draw_landmark(Ui& ui, Rect rect, const mode::Record& record, float grown) {
    if (!ImGui::IsRectVisible({rect.x, rect.y}, {rect.right(), rect.bottom()})) return;
    Scene& scene = ui.canvas();
    if (record.medal() == challenge::Medal::None) {
        return draw_shoal(scene, rect.inset(ui.px(4)), record.level.board.ocean, ui.palette());
    }
    draw_islet(scene, rect, record.island, ui.palette(), grown);
}

void draw_trophy(Ui& ui, Rect rect, const mode::Record& record, float grown) {
    draw_landmark(ui, rect, record, grown);
    const challenge::Medal medal = record.medal();
    if (medal == challenge::Medal::None || grown < 1) return;
    const float radius = std::clamp(std::round(rect.height / 8), ui.px(5), ui.px(14));
    mode::draw_medal(ui.canvas(), {rect.right() - radius, rect.bottom() - radius}, radius, medal,
                     true, ui.palette());
}

void draw_hint_badge(Ui& ui, Point centre) {
    Scene& scene = ui.canvas();
    scene.add(disc(centre, ui.px(7), ui.palette().route));
    scene.add(
        Text{"?", centre, ui.px(type::small - 1), ui.palette().paper, Align::Centre, Font::Bold});
}

void name_plate(Ui& ui, Rect row, const mode::Record& record, const std::string& number,
                bool is_current) {
    const Palette& palette = ui.palette();
    const challenge::Goal goal = record.level.goal();
    const bool is_won = record.medal() != challenge::Medal::None;
    const float size = ui.px(type::small);
    const float medal_room = is_won ? ui.px(21) : 0;
    const float icon_room = goal == challenge::Goal::Struggle ? 0 : ui.px(18);
    const float hint_room = record.was_helped() ? ui.px(18) : 0;
    std::string text = ui.fitted((is_won ? "" : number) + mode::title_of(record.level),
                                 row.width - medal_room - icon_room - hint_room, size, Font::Bold);
    const float width = medal_room + ui.text_width(text, size, Font::Bold) + icon_room + hint_room;
    const Point start{std::round(row.centre().x - width / 2), row.centre().y};
    const Colour ink = is_current ? palette.ink : palette.on_water;
    Scene& scene = ui.canvas();
    if (is_current)
        scene.add(Box{
            {start.x - ui.px(8), row.y, width + ui.px(16), row.height}, palette.paper, row.height});
    if (is_won)
        mode::draw_medal(scene, start + Point{ui.px(7), 0}, ui.px(10), record.medal(), true,
                         palette);
    scene.add(
        Text{std::move(text), start + Point{medal_room, 0}, size, ink, Align::Left, Font::Bold});
    if (hint_room > 0) draw_hint_badge(ui, start + Point{width - ui.px(7), 0});
    if (icon_room == 0) return;
    scene.add(Text{std::string(mode::goal_icon(goal)),
                   start + Point{width - hint_room - ui.px(7), 0}, ui.px(15), ink, Align::Centre,
                   Font::Icon});
}

}  // namespace skerry::window
