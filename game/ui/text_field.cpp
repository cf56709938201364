#include "ui/text_field.hpp"

#include <imgui.h>
#include <imgui_stdlib.h>

namespace skerry::window {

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

}  // namespace skerry::window
