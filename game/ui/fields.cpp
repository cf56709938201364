#include "ui/fields.hpp"

#include <imgui.h>

#include "core/error.hpp"
#include "core/text.hpp"

namespace skerry::window {

std::optional<int> slider(Ui& ui, std::string_view id, int value, Range range,
                          std::string_view tooltip, float width, float height) {
    const Palette& palette = ui.palette();
    const Item item = ui.item(id, {width, ui.px(height)}, tooltip);
    const float knob = ui.px(8);
    const Rect travel = item.rect.inset(knob);
    const double span = std::max(range.most - range.least, 1);
    int wanted = value + item.nudge * std::max(1, static_cast<int>(span / 200));
    if (item.held) {
        const double along = (ImGui::GetMousePos().x - travel.x) / std::max(travel.width, 1.F);
        wanted = range.least + static_cast<int>(std::lround(std::clamp(along, 0.0, 1.0) * span));
    }
    wanted = std::clamp(wanted, range.least, range.most);

    const float x = travel.x + travel.width * static_cast<float>((wanted - range.least) / span);
    const float half = ui.px(3);
    Rect track{item.rect.x, item.rect.centre().y - half, item.rect.width, 2 * half};
    Scene& scene = ui.canvas();
    scene.add(Box{track, palette.edge, half});
    scene.add(Box{track.cut_left(x - track.x), palette.accent, half});
    scene.add(disc({x, track.centre().y}, knob + (item.hovered ? ui.px(1) : 0), palette.text));
    const bool moved = (item.held || item.nudge != 0) && wanted != value;
    return moved ? std::optional(wanted) : std::nullopt;
}

std::optional<std::uint64_t> big_number_field(Ui& ui, std::string_view label, std::uint64_t value,
                                              std::uint64_t least, std::uint64_t most,
                                              std::string_view tooltip, float width) {
    const float row = width > 0 ? width : ui.room().width;
    const auto digits = static_cast<float>(std::min<std::size_t>(std::to_string(most).size(), 9));
    const float field = ui.px(20 + 9.5F * digits);
    const Rect name = ui.place({std::max(1.F, row - field), ui.px(control_height - 2)}, tooltip);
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
