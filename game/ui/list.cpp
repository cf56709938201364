#include "ui/list.hpp"

#include "ui/scrolling.hpp"

#include <imgui.h>

namespace skerry::window {
namespace {

/// Returns the first row in view, after any dragging.
int scroll_bar(Ui& ui, Rect track, int first, int in_view, int row_count) {
    const int last_first = row_count - in_view;
    const float length =
        std::min(track.height, std::max(ui.px(24), track.height * static_cast<float>(in_view) /
                                                       static_cast<float>(row_count)));
    const double travel = std::max(track.height - length, 1.F);
    const Item item = ui.item_at("scroll bar", track, "");
    first += item.nudge * in_view;
    if (item.held) {
        const double along = (ImGui::GetMousePos().y - track.y - length / 2) / travel;
        first = static_cast<int>(std::lround(std::clamp(along, 0.0, 1.0) * last_first));
    }
    first = std::clamp(first, 0, last_first);
    const Rect thumb{track.x + ui.px(3), track.y + static_cast<float>(travel * first / last_first),
                     track.width - ui.px(4), length};
    const bool lit = item.hovered || item.held;
    ui.canvas().add(Box{thumb, lit ? ui.palette().accent : ui.palette().edge, thumb.width});
    return first;
}

}  // namespace

void list(Ui& ui, const char* id, Rect rect, int row_count, float row_height, int followed,
          const std::function<void(Scene&, const ListRow&)>& draw_row) {
    ImGui::PushID(id);
    ImGuiStorage& storage = *ImGui::GetStateStorage();
    int first = storage.GetInt(ImGui::GetID("first"));
    const int in_view = std::max(1, static_cast<int>(rect.height / row_height));
    if (storage.GetInt(ImGui::GetID("followed"), -1) != followed) {
        first = std::clamp(first, followed - in_view + 1, followed);
    }
    if (ui.mouse_in(rect)) first -= static_cast<int>(std::lround(ImGui::GetIO().MouseWheel * 3));
    Rect rows = rect;
    rows.cut_right(ui.px(11));
    const std::optional<float> dragged = dragged_in(ui, "drag", rows);
    float& spare = *storage.GetFloatRef(ImGui::GetID("part of a row"));
    spare = dragged ? spare + *dragged / row_height : 0;
    first -= static_cast<int>(spare);
    spare -= std::trunc(spare);
    if (row_count <= in_view) {
        first = 0;
    } else {
        first = scroll_bar(ui, rect.cut_right(ui.px(11)), first, in_view, row_count);
    }
    storage.SetInt(ImGui::GetID("first"), first);
    storage.SetInt(ImGui::GetID("followed"), followed);
    ImGui::PopID();

    const ImVec2 pressed_at = ImGui::GetIO().MouseClickedPos[ImGuiMouseButton_Left];
    const bool clicks = !dragged && ImGui::IsMouseReleased(ImGuiMouseButton_Left) &&
                        rows.contains({pressed_at.x, pressed_at.y});
    Scene& scene = ui.canvas();
    scene.bounds = rect;
    for (int index = first; index < std::min(row_count, first + in_view); ++index) {
        const Rect row = rect.cut_top(row_height);
        const bool hovered = ui.mouse_in(row).has_value();
        draw_row(scene, {index, row, hovered, hovered && clicks});
    }
}

}  // namespace skerry::window
