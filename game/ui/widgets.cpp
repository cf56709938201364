#include "ui/widgets.hpp"

#include <imgui.h>

namespace skerry::window {

void same_row() {
    ImGui::SameLine();
}

void gap(Ui& ui, float height) {
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() + ui.px(height));
}

float share_of_row(const Ui& ui, int count) {
    const auto parts = static_cast<float>(count);
    return std::max(1.F, std::floor((ui.room().width - ui.px(space::small) * (parts - 1)) / parts));
}

void paragraph(Ui& ui, std::string_view text, const ParagraphStyle& style) {
    const float size = ui.px(style.size);
    const float pitch = std::round(size * 1.35F);
    const float width = style.width > 0 ? style.width : ui.room().width;
    std::vector<std::string> lines = ui.wrapped(text, width, size, style.font);
    Rect rect = ui.place({width, pitch * static_cast<float>(lines.size())});
    Scene& scene = ui.canvas();
    for (std::string& line : lines) {
        scene.add(Text{std::move(line),
                       {rect.x, rect.cut_top(pitch).centre().y},
                       size,
                       style.colour.value_or(ui.palette().quiet_text),
                       Align::Left,
                       style.font});
    }
}

void heading(Ui& ui, std::string_view text) {
    paragraph(ui, text, {.size = type::body, .colour = ui.palette().text, .font = Font::Bold});
}

void fact(Ui& ui, std::string_view name, std::string_view value, std::string_view tooltip) {
    const Rect rect = ui.place({0, ui.px(16)}, tooltip);
    const float size = ui.px(type::small);
    Scene& scene = ui.canvas();
    scene.add(Text{std::string(name), {rect.x, rect.centre().y}, size, ui.palette().quiet_text});
    scene.add(Text{std::string(value),
                   {rect.right(), rect.centre().y},
                   size,
                   ui.palette().text,
                   Align::Right,
                   Font::Bold});
}

void figure_tile(Ui& ui, float width, std::string_view name, const std::string& value,
                 Colour colour, std::string_view tooltip) {
    const Rect tile = ui.place({width, ui.px(54)}, tooltip);
    Scene& scene = ui.canvas();
    scene.add(Box{tile, ui.palette().backdrop, ui.px(12)});
    const float left = tile.x + ui.px(10);
    const float digit_room = (tile.width - ui.px(16)) / static_cast<float>(value.size());
    scene.add(Text{ui.fitted(name, tile.width - ui.px(12), ui.px(type::small)),
                   {left, tile.y + ui.px(14)},
                   ui.px(type::small),
                   ui.palette().quiet_text});
    scene.add(Text{value,
                   {left, tile.y + ui.px(36)},
                   std::min(ui.px(type::figure), std::floor(digit_room * 1.6F)),
                   colour,
                   Align::Left,
                   Font::Figure});
}

void divider(Ui& ui) {
    const Rect rect = ui.place({0, ui.px(7)});
    ui.canvas().add(Box{{rect.x, rect.y + ui.px(3), rect.width, ui.px(1)}, ui.palette().edge});
}

Item recent_tile(Ui& ui, std::string_view id, float height, std::string_view tooltip,
                 bool on_stage) {
    const Palette& palette = ui.palette();
    const Item item = ui.item(id, {0, height}, tooltip);
    Scene& scene = ui.canvas();
    scene.add(Box{item.rect, item.hovered ? palette.control : palette.backdrop, ui.px(12)});
    if (on_stage) scene.add(Box{item.rect, palette.accent, ui.px(12), ui.px(2)});
    gap(ui);
    return item;
}

void draw_bar(Scene& scene, Rect rect, double share, Colour colour, const Palette& palette) {
    scene.add(Box{rect, palette.control, rect.height / 2});
    if (share <= 0) return;
    const float filled = rect.width * static_cast<float>(std::min(share, 1.0));
    scene.add(
        Box{rect.cut_left(std::max(std::round(filled), rect.height)), colour, rect.height / 2});
}

void write_within(Ui& ui, Rect rect, std::string_view text, float size, Colour colour, Align align,
                  Font font) {
    // It gets a little smaller sooner than cut off.
    const float smallest = std::round(size * 0.72F);
    const auto lines_that_fit = [&] {
        return std::max<std::size_t>(1, static_cast<std::size_t>(rect.height / (1.2F * size)));
    };
    std::vector<std::string> lines = ui.wrapped(text, rect.width, size, font);
    while (size > smallest && lines.size() > lines_that_fit())
        lines = ui.wrapped(text, rect.width, --size, font);
    if (lines.size() > lines_that_fit()) {
        lines.resize(lines_that_fit());
        lines.back() = ui.fitted(lines.back() + " …", rect.width, size, font);
    }
    const float pitch = std::round(1.2F * size);
    Point at{rect.x + rect.width * static_cast<float>(align) / 2,
             rect.centre().y - pitch * (static_cast<float>(lines.size()) - 1) / 2};
    Scene& scene = ui.canvas();
    for (std::string& line : lines) {
        scene.add(Text{std::move(line), at, size, colour, align, font});
        at.y += pitch;
    }
}

}  // namespace skerry::window
