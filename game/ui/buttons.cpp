#include "ui/buttons.hpp"

#include <imgui.h>

#include "draw/icons.hpp"
#include "ui/panel.hpp"

namespace skerry::window {
namespace {

std::string_view shown_part(std::string_view label) {
    return label.substr(0, label.find("##"));
}

/// Draws a button's ground, and returns the colour for what stands on it.
Colour draw_face(Ui& ui, const Item& item, const ButtonStyle& style) {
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
    const Colour ink = draw_face(ui, item, style);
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
    const Colour ink = draw_face(ui, item, style);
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

}  // namespace skerry::window
