#include "ui/widgets.hpp"

#include <imgui.h>

#include "shared/mode_rules.hpp"

namespace skerry::window {
namespace {

std::string_view shown_part(std::string_view label) {
    return label.substr(0, label.find("##"));
}

void draw_button(Ui& ui, const Item& item, std::string_view label, const ButtonStyle& style) {
    const Palette& palette = ui.palette();
    const bool primary = style.look == Look::Primary && style.enabled;
    Scene& scene = ui.canvas();
    Colour fill = item.hovered ? palette.edge : palette.control;
    if (primary) fill = mix(palette.accent, palette.text, item.hovered ? 0.25F : 0);
    if (style.look != Look::Flat || item.hovered) {
        scene.add(Box{item.rect.inset(item.held ? ui.px(1) : 0), fill, ui.px(7)});
    }
    Colour ink = primary ? palette.on_accent : palette.text;
    if (!style.enabled) ink = mix(palette.quiet_text, palette.control, 0.5F);
    const Font font = style.look == Look::Primary ? Font::Bold : Font::Regular;
    const float size = ui.px(type::body);
    const float margin = ui.px(style.align == Align::Left ? space::small : 1);
    Point anchor = item.rect.centre();
    if (style.align == Align::Left) anchor.x = item.rect.x + margin;
    scene.add(Text{ui.fitted(shown_part(label), item.rect.width - 2 * margin, size, font), anchor,
                   size, ink, style.align, font});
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
    paragraph(ui, text,
              {.size = type::small + 1, .colour = ui.palette().accent, .font = Font::Bold});
}

void fact(Ui& ui, std::string_view name, std::string_view value, std::string_view tooltip) {
    const Rect rect = ui.place({0, ui.px(16)}, tooltip);
    const float size = ui.px(type::small + 1);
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
    scene.add(Box{tile, ui.palette().control, ui.px(8)});
    const float left = tile.x + ui.px(10);
    const float digit_room = (tile.width - ui.px(16)) / static_cast<float>(value.size());
    scene.add(Text{std::string(name),
                   {left, tile.y + ui.px(13)},
                   ui.px(type::small),
                   ui.palette().quiet_text});
    scene.add(Text{value,
                   {left, tile.y + ui.px(36)},
                   std::min(ui.px(type::figure), std::floor(digit_room * 1.45F)),
                   colour,
                   Align::Left,
                   Font::Bold});
}

bool button(Ui& ui, std::string_view label, const ButtonStyle& style) {
    const Item item =
        ui.item(label, {style.width, ui.px(control_height)}, style.tooltip, style.enabled);
    draw_button(ui, item, label, style);
    return item.pressed;
}

bool button_at(Ui& ui, Rect rect, std::string_view label, const ButtonStyle& style) {
    const Item item = ui.item_at(label, rect, style.tooltip, style.enabled);
    draw_button(ui, item, label, style);
    return item.pressed;
}

float button_width(const Ui& ui, std::string_view label) {
    return ui.text_width(shown_part(label), ui.px(type::body), Font::Bold) + ui.px(space::large);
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

bool toggle(Ui& ui, std::string_view label, bool on, std::string_view tooltip, float width) {
    const Palette& palette = ui.palette();
    const Item item = ui.item(label, {width, ui.px(control_height)}, tooltip);
    const float radius = ui.px(9);
    const Rect track{item.rect.x, item.rect.centre().y - radius, ui.px(34), 2 * radius};
    Scene& scene = ui.canvas();
    scene.add(Box{track, on ? palette.accent : palette.edge, radius});
    scene.add(disc({on ? track.right() - radius : track.x + radius, track.centre().y},
                   radius - ui.px(item.hovered ? 2 : 3), on ? palette.on_accent : palette.text));
    scene.add(Text{std::string(shown_part(label)),
                   {track.right() + ui.px(space::small), track.centre().y},
                   ui.px(type::body),
                   palette.text});
    return item.pressed;
}

std::optional<int> segmented(Ui& ui, std::span<const Choice> choices, int chosen, float width) {
    Rect row = ui.room();
    row = {row.x, row.y, width > 0 ? width : row.width, ui.px(control_height)};
    ui.canvas().add(Box{row, ui.palette().control, ui.px(7)});
    // Each gets its label's width and an equal part of what is left over.
    float spare = row.width;
    for (const Choice& choice : choices) spare -= button_width(ui, choice.label);
    std::optional<int> picked;
    ImGui::BeginGroup();
    for (int index = 0; const Choice& choice : choices) {
        const float part =
            button_width(ui, choice.label) + spare / static_cast<float>(choices.size());
        const Look look = index == chosen ? Look::Primary : Look::Flat;
        if (button_at(ui, row.cut_left(part), choice.label,
                      {.tooltip = choice.tooltip, .look = look})) {
            picked = index;
        }
        ++index;
    }
    ImGui::EndGroup();
    return picked;
}

Item shelf_tile(Ui& ui, std::string_view id, Rect rect, std::string_view tooltip, bool on_stage) {
    const Palette& palette = ui.palette();
    const Item item = ui.item_at(id, rect, tooltip);
    Scene& scene = ui.canvas();
    scene.add(Box{rect, item.hovered ? palette.control : palette.panel, ui.px(8)});
    if (on_stage) scene.add(Box{rect, palette.accent, ui.px(8), ui.px(1)});
    return item;
}

bool fold(Ui& ui, std::string_view label) {
    const Item item = ui.item(label, {0, ui.px(20)}, "");
    bool& open = *ImGui::GetStateStorage()->GetBoolRef(ImGui::GetID(std::string(label).c_str()));
    if (item.pressed) open = !open;
    ui.canvas().add(Text{(open ? "▾ " : "▸ ") + std::string(label),
                         {item.rect.x, item.rect.centre().y},
                         ui.px(type::small + 1),
                         item.hovered ? ui.palette().text : ui.palette().accent,
                         Align::Left,
                         Font::Bold});
    return open;
}

}  // namespace skerry::window
