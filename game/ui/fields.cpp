#include "ui/fields.hpp"

#include <imgui.h>
#include <imgui_stdlib.h>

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

std::optional<Typed> text_field(Ui& ui, std::string_view id, const std::string& text,
                                std::string_view tooltip, float width, bool take_focus) {
    // ImGui forgets the typing in the very frame that a field is left, so the last is kept here.
    static ImGuiID draft_owner = 0;
    static std::string draft;

    const std::string name = "##" + std::string(id);
    const ImGuiID field = ImGui::GetID(name.c_str());
    const float height = ui.px(control_height - 2);
    Rect box = ui.room();
    box = {box.x, box.y, width > 0 ? width : box.width, height};
    Scene& behind = ui.canvas();

    bool& starts_typing = *ImGui::GetStateStorage()->GetBoolRef(field);
    if (std::exchange(starts_typing, false) || take_focus) ImGui::SetKeyboardFocusHere();
    std::string edited = text;
    ImGui::SetNextItemWidth(box.width);
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding,
                        {ui.px(space::small), (height - ImGui::GetFontSize()) / 2});
    const bool changed = ImGui::InputText(name.c_str(), &edited, ImGuiInputTextFlags_AutoSelectAll);
    ImGui::PopStyleVar();
    if (changed) draft_owner = field, draft = edited;
    const bool typing = ImGui::IsItemActive();
    const bool entered = ImGui::IsItemDeactivated() &&
                         (ImGui::IsKeyPressed(ImGui::GetKeyIndex(ImGuiKey_Enter)) ||
                          ImGui::IsKeyPressed(ImGui::GetKeyIndex(ImGuiKey_KeyPadEnter)));
    if (ui.adopt_last_item(id, tooltip).pressed) ImGui::GetStateStorage()->SetBool(field, true);

    behind.add(Box{box, ui.palette().backdrop, ui.px(6)});
    behind.add(Box{box, typing ? ui.palette().accent : ui.palette().edge, ui.px(6), ui.px(1)});
    if (!typing && draft_owner == field) {
        draft_owner = 0;
        return Typed{draft, true, entered};
    }
    if (changed || entered) return Typed{edited, entered, entered};
    return std::nullopt;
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
