#include "ui/widgets.hpp"

#include <imgui.h>

#include "draw/icons.hpp"
#include "shared/mode_rules.hpp"
#include "ui/panel.hpp"

namespace skerry::window {
namespace {

std::string_view shown_part(std::string_view label) {
    return label.substr(0, label.find("##"));
}

/// Draws a button's ground, and returns the colour for what stands on it.
Colour draw_ground(Ui& ui, const Item& item, const ButtonStyle& style) {
    const Palette& palette = ui.palette();
    const bool primary = style.look == Look::Primary && style.enabled;
    const Rect rect = item.rect.inset(item.held ? ui.px(1) : 0);
    const bool is_line = style.align == Align::Left && style.look != Look::Floating;
    const float radius = is_line ? ui.px(12) : rect.height / 2;
    Scene& scene = ui.canvas();
    if (style.look == Look::Floating) draw_card(scene, ui, rect, radius);
    if (primary) {
        scene.add(
            Box{rect, mix(palette.accent, palette.on_accent, item.hovered ? 0.15F : 0), radius});
    } else if (style.look == Look::Plain || style.look == Look::Primary) {
        scene.add(Box{rect, item.hovered ? palette.edge : palette.control, radius});
    } else if (item.hovered) {
        scene.add(Box{rect, palette.control, radius});
    }
    if (!style.enabled) return mix(palette.quiet_text, palette.control, 0.5F);
    return primary ? palette.on_accent : palette.text;
}

void draw_button(Ui& ui, const Item& item, std::string_view label, const ButtonStyle& style,
                 std::string_view arrow = "") {
    const Colour ink = draw_ground(ui, item, style);
    const Font font = style.align == Align::Left ? Font::Regular : Font::Bold;
    const float size = ui.px(type::body);
    const float y = item.rect.centre().y;
    const float margin = ui.px(style.align == Align::Left ? space::medium : 2);
    Rect room{item.rect.x + margin, item.rect.y, item.rect.width - 2 * margin, item.rect.height};
    Scene& scene = ui.canvas();
    if (!arrow.empty()) {
        scene.add(Text{std::string(arrow), room.cut_right(ui.px(16)).centre(), ui.px(20), ink,
                       Align::Centre, Font::Icon});
    }
    const float icon_room = style.icon.empty() ? 0 : ui.px(style.align == Align::Left ? 30 : 24);
    std::string text = ui.fitted(shown_part(label), room.width - icon_room, size, font);
    if (style.align == Align::Centre) {
        room.cut_left(std::round((room.width - icon_room - ui.text_width(text, size, font)) / 2));
    }
    if (!style.icon.empty()) {
        scene.add(Text{std::string(style.icon),
                       {room.x + ui.px(9), y},
                       ui.px(20),
                       ink,
                       Align::Centre,
                       Font::Icon});
    }
    scene.add(Text{std::move(text), {room.x + icon_room, y}, size, ink, Align::Left, font});
}

}  // namespace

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

bool button(Ui& ui, std::string_view label, const ButtonStyle& style) {
    const Item item = ui.item(label, {style.width, ui.row()}, style.tooltip, style.enabled);
    draw_button(ui, item, label, style);
    return item.pressed;
}

bool button_at(Ui& ui, Rect rect, std::string_view label, const ButtonStyle& style) {
    const Item item = ui.item_at(label, rect, style.tooltip, style.enabled);
    draw_button(ui, item, label, style);
    return item.pressed;
}

bool icon_button(Ui& ui, Rect rect, std::string_view icon, std::string_view name,
                 const ButtonStyle& style) {
    const Item item =
        ui.item_at(name, rect, style.tooltip.empty() ? name : style.tooltip, style.enabled);
    const Colour ink = draw_ground(ui, item, style);
    ui.canvas().add(
        Text{std::string(icon), rect.centre(), ui.px(22), ink, Align::Centre, Font::Icon});
    return item.pressed;
}

bool drop_button(Ui& ui, std::string_view label, const ButtonStyle& style) {
    const Item item = ui.item(label, {style.width, ui.row()}, style.tooltip, style.enabled);
    ButtonStyle from_left = style;
    from_left.align = Align::Left;
    draw_button(ui, item, label, from_left, icon::expand_more);
    return item.pressed;
}

bool command_button(Ui& ui, std::string_view label, game::Command command,
                    const ButtonStyle& style) {
    if (!button(ui, label, style)) return false;
    ui.send(std::move(command));
    return true;
}

float button_width(const Ui& ui, std::string_view label) {
    return ui.text_width(shown_part(label), ui.px(type::body), Font::Bold) + ui.px(28);
}

void action_button(Ui& ui, std::string_view label, game::Action action, std::string_view tooltip,
                   float width) {
    const bool enabled = game::rules_of(ui.world.mode).can(ui.world, action);
    if (button(ui, label, {.tooltip = tooltip, .width = width, .enabled = enabled}))
        ui.send(action);
}

bool menu_item(Ui& ui, std::string_view label, std::string_view tooltip, bool chosen,
               bool enabled) {
    return button(ui, label,
                  {tooltip, 0, chosen ? Look::Primary : Look::Flat, enabled, Align::Left});
}

bool menu_command(Ui& ui, std::string_view icon, std::string_view label, std::string_view tooltip,
                  game::Command command, bool enabled) {
    return command_button(ui, label, std::move(command),
                          {tooltip, 0, Look::Flat, enabled, Align::Left, icon});
}

void divider(Ui& ui) {
    const Rect rect = ui.place({0, ui.px(7)});
    ui.canvas().add(Box{{rect.x, rect.y + ui.px(3), rect.width, ui.px(1)}, ui.palette().edge});
}

bool toggle(Ui& ui, std::string_view label, bool on, std::string_view tooltip, float width) {
    const Palette& palette = ui.palette();
    const Item item = ui.item(label, {width, ui.row()}, tooltip);
    const float radius = ui.px(11);
    const Rect track{item.rect.right() - ui.px(40), item.rect.centre().y - radius, ui.px(40),
                     2 * radius};
    Scene& scene = ui.canvas();
    scene.add(Box{track, on ? palette.good : palette.edge, radius});
    scene.add(disc({on ? track.right() - radius : track.x + radius, track.centre().y},
                   radius - ui.px(item.hovered ? 2 : 3),
                   on ? palette.on_accent : palette.quiet_text));
    scene.add(Text{std::string(shown_part(label)),
                   {item.rect.x, track.centre().y},
                   ui.px(type::body),
                   palette.text});
    return item.pressed;
}

std::optional<int> segmented(Ui& ui, std::span<const Choice> choices, int chosen, float width) {
    Rect row = ui.room();
    row = {row.x, row.y, width > 0 ? width : row.width, ui.row()};
    ui.canvas().add(Box{row, ui.palette().control, row.height / 2});
    // Each gets its label's width, or a finger's if that is more, and an equal part of the rest.
    const auto least_width = [&](const Choice& choice) {
        return std::max(ui.row(), ui.text_width(choice.label, ui.px(type::body), Font::Bold) +
                                      ui.px(space::small));
    };
    float spare = row.width;
    for (const Choice& choice : choices) spare -= least_width(choice);
    std::optional<int> picked;
    ImGui::BeginGroup();
    for (int index = 0; const Choice& choice : choices) {
        const float part = least_width(choice) + spare / static_cast<float>(choices.size());
        const Look look = index == chosen ? Look::Primary : Look::Flat;
        if (button_at(ui, row.cut_left(part), choice.label,
                      {.tooltip = choice.tooltip, .look = look}))
            picked = index;
        ++index;
    }
    ImGui::EndGroup();
    return picked;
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
