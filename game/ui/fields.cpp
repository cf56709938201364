#include "ui/fields.hpp"

#include <imgui.h>
#include <cmath>

#include "core/error.hpp"
#include "core/text.hpp"
#include "ui/widgets.hpp"

namespace skerry::window {

std::optional<int> dragged_value(const Item& item, Rect travel, int value, Range range) {
    const double span = std::max(range.most - range.least, 1);
    int wanted = value + item.nudge * std::max(1, static_cast<int>(span / 200));
    if (item.held) {
        const double along = (ImGui::GetMousePos().x - travel.x) / std::max(travel.width, 1.F);
        wanted = range.least + static_cast<int>(std::lround(std::clamp(along, 0.0, 1.0) * span));
    }
    wanted = std::clamp(wanted, range.least, range.most);
    return (item.held || item.nudge != 0) && wanted != value ? std::optional(wanted) : std::nullopt;
}

std::optional<int> slider(Ui& ui, std::string_view id, int value, Range range,
                          std::string_view tooltip, float width, std::optional<Colour> fill) {
    const Palette& palette = ui.palette();
    const Item item = ui.item(id, {width, ui.compact() ? ui.row() : ui.px(24)}, tooltip);
    const float knob = ui.px(item.hovered || item.held ? 11 : 10);
    const Rect travel = item.rect.inset(ui.px(11));
    // Where a drag may turn out to scroll the panel, the slider waits until it goes sideways or
    // ends.
    Item moving = item;
    if (ImGui::GetScrollMaxY() > 0) {
        bool& goes_sideways =
            *ImGui::GetStateStorage()->GetBoolRef(ImGui::GetID(std::string(id).c_str()));
        const float sideways = std::abs(ImGui::GetMouseDragDelta(ImGuiMouseButton_Left, 0).x);
        goes_sideways = item.held && (goes_sideways || sideways > ui.px(8));
        moving.held = goes_sideways || (item.pressed && !item.focused);
    }
    const std::optional<int> wanted = dragged_value(moving, travel, value, range);
    const int shown = std::clamp(wanted.value_or(value), range.least, range.most);
    const float along = static_cast<float>(shown - range.least) /
                        static_cast<float>(std::max(range.most - range.least, 1));
    const Point at{std::round(travel.x + travel.width * along), item.rect.centre().y};
    const Rect track{item.rect.x, at.y - ui.px(4), item.rect.width, ui.px(8)};
    Scene& scene = ui.canvas();
    draw_bar(scene, track, (at.x - track.x) / track.width, fill.value_or(palette.accent), palette);
    scene.add(disc(at, knob, palette.text));
    scene.add(disc(at, knob - ui.px(2.5F), palette.panel));
    return wanted;
}

std::optional<int> named_slider(Ui& ui, std::string_view id, const std::string& label, int value,
                                Range range, std::string_view tooltip) {
    const Rect rect = ui.place({ui.px(98), ui.compact() ? ui.row() : ui.px(24)}, tooltip);
    ui.canvas().add(Text{label, {rect.x, rect.centre().y}, ui.px(type::body), ui.palette().text});
    same_row();
    return slider(ui, id, value, range, tooltip);
}

std::optional<std::uint64_t> big_number_field(Ui& ui, std::string_view label, std::uint64_t value,
                                              std::uint64_t least, std::uint64_t most,
                                              std::string_view tooltip, float width) {
    const float row = width > 0 ? width : ui.room().width;
    const auto digits = static_cast<float>(std::min<std::size_t>(std::to_string(most).size(), 9));
    const float field = ui.px(20 + 9.5F * digits);
    const Rect name = ui.place({std::max(1.F, row - field), ui.row()}, tooltip);
    ui.canvas().add(
        Text{std::string(label), {name.x, name.centre().y}, ui.px(type::body), ui.palette().text});
    ImGui::SameLine(0, 0);
    const auto typed = text_field(ui, label, std::to_string(value), tooltip, field);
    if (!typed || !typed->finished) return std::nullopt;
    try {
        return parse_unsigned(typed->text, label, least, most);
    } catch (const InputError& error) {
        ui.send(game::Complain{error.what()});
        return std::nullopt;
    }
}

std::optional<int> number_field(Ui& ui, std::string_view label, int value, Range range,
                                std::string_view tooltip, float width) {
    const auto typed = big_number_field(ui, label, value, range.least, range.most, tooltip, width);
    return typed ? std::optional(static_cast<int>(*typed)) : std::nullopt;
}

}  // namespace skerry::window
