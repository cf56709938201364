#include "ui/scrolling.hpp"

#include <imgui.h>
#include <imgui_internal.h>

namespace skerry::window {

std::optional<float> dragged_in(Ui& ui, const char* id, Rect rect) {
    enum Drag { None, Undecided, Scrolling };
    int& drag = *ImGui::GetStateStorage()->GetIntRef(ImGui::GetID(id));
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) drag = ui.mouse_in(rect) ? Undecided : None;
    const ImVec2 moved = ImGui::GetMouseDragDelta(ImGuiMouseButton_Left, 0);
    if (drag == Undecided && std::hypot(moved.x, moved.y) > ui.px(8)) {
        drag = std::abs(moved.y) > std::abs(moved.x) ? Scrolling : None;
    }
    const bool scrolls = drag == Scrolling;
    if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) drag = None;
    if (!scrolls) return std::nullopt;
    ImGui::ClearActiveID();
    return ImGui::GetIO().MouseDelta.y;
}

void scroll_panel(Ui& ui) {
    const float hidden = ImGui::GetScrollMaxY();
    if (hidden < 1) return;
    const ImVec2 corner = ImGui::GetWindowPos();
    const Rect whole{corner.x, corner.y, ImGui::GetWindowWidth(), ImGui::GetWindowHeight()};
    if (const auto moved = dragged_in(ui, "panel drag", whole))
        ImGui::SetScrollY(ImGui::GetScrollY() - *moved);

    const float track = whole.height - ui.px(28);
    const float length = track * whole.height / (whole.height + hidden);
    const float top = whole.y + ui.px(14) + (track - length) * ImGui::GetScrollY() / hidden;
    ImGui::PushClipRect(corner, {whole.right(), whole.bottom()}, false);
    ui.canvas().add(Box{{whole.right() - ui.px(8), top, ui.px(4), length},
                        mix(ui.palette().edge, ui.palette().quiet_text, 0.3F),
                        ui.px(2)});
    ImGui::PopClipRect();
}

}  // namespace skerry::window
