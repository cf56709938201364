#include "ui/text_field.hpp"

#include <imgui.h>
#include <imgui_internal.h>
#include <imgui_stdlib.h>
#include <utf8cpp/utf8.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/text.hpp"
#include "draw/text/caret.hpp"
#include "platform/imgui_backend.hpp"

// ImGui does the editing, unseen, since it can neither shape text nor order it. What is seen, and
// where a click lands, come from the shaped line.

namespace skerry::window {
namespace {

using Editor = ImGuiInputTextState;

/// ImGui counts characters, and a shaped line bytes.
std::size_t byte_of(const ShapedLine& line, int character) {
    std::size_t byte = 0;
    for (; character > 0 && byte < line.text.size(); --character) {
        byte += character_at(line.text, byte).size();
    }
    return byte;
}

/// The end of the selection that stays put while the caret moves.
int selection_anchor(const Editor& editor) {
    return editor.HasSelection() ? editor.Stb.select_start : editor.Stb.cursor;
}

/// Overrules what ImGui made of the mouse, which is `x` along the line.
void follow_mouse(Editor& editor, const ShapedLine& line, float x, int anchor) {
    if (!ImGui::IsMouseDown(ImGuiMouseButton_Left) || editor.SelectedAllMouseLock) return;
    const bool clicked = ImGui::IsMouseClicked(ImGuiMouseButton_Left);
    if (clicked && ImGui::GetMouseClickedCount(ImGuiMouseButton_Left) > 1) {
        editor.SelectedAllMouseLock = true;
        return editor.SelectAll();
    }
    const std::string_view before = std::string_view(line.text).substr(0, caret_near(line, x));
    const auto caret = static_cast<int>(utf8::distance(before.begin(), before.end()));
    editor.Stb.select_start = clicked && !ImGui::GetIO().KeyShift ? caret : anchor;
    editor.Stb.cursor = editor.Stb.select_end = caret;
    editor.CursorClamp();
}

/// Where the line starts in `room`: as near to `wanted` as shows the caret and wastes no room.
float line_offset(const ShapedLine& line, Rect room, float caret, float wanted) {
    const float spare = room.width - line.width;
    if (spare >= 0) return reads_right_to_left(line.text) ? spare : 0;
    return std::clamp(std::clamp(wanted, -caret, room.width - caret), spare, 0.F);
}

void edit_line(Ui& ui, Editor& editor, const std::string& text, Rect room, int anchor) {
    static float offset = 0;  // only one field is typed in at a time
    const float size = ui.px(type::body);
    ShapedLine line = shaped(text, size);
    follow_mouse(editor, line, ImGui::GetMousePos().x - room.x - offset, anchor);
    const std::size_t cursor = byte_of(line, editor.Stb.cursor);
    const auto [first, last] = std::minmax(editor.Stb.select_start, editor.Stb.select_end);
    std::pair marked{byte_of(line, first), byte_of(line, last)};
    const std::string& composition = ui.backend().composition();
    if (!composition.empty()) {
        line = shaped(std::string(line.text).insert(cursor, composition), size);
        marked = {cursor, cursor + composition.size()};
    }
    const float caret = caret_x(line, cursor + composition.size());
    offset = line_offset(line, room, caret, offset);

    const Palette& palette = ui.palette();
    const Point start{std::round(room.x + offset), room.centre().y};
    const auto band = [&](float left, float width) {
        const float height = std::round(1.3F * size);
        return Rect{std::round(start.x + left), std::round(start.y - height / 2), width, height};
    };
    Scene& scene = ui.canvas();
    scene.bounds = room.inset(-ui.px(2));
    for (const auto [left, right] : stretches_of(line, marked.first, marked.second)) {
        scene.add(Box{band(left, std::round(right) - std::round(left)), palette.edge});
    }
    scene.add(Text{line.text, start, size, palette.text});
    scene.add(Box{band(caret - ui.px(1) / 2, ui.px(1.5F)), palette.accent});
    ui.backend().place_caret(band(caret, 1));
}

void show_line(Ui& ui, const std::string& text, Rect room) {
    const float size = ui.px(type::body);
    const std::string shown = ui.fitted(text, room.width, size);
    const bool from_right = reads_right_to_left(shown);
    ui.canvas().add(Text{shown,
                         {from_right ? room.right() : room.x, room.centre().y},
                         size,
                         ui.palette().text,
                         from_right ? Align::Right : Align::Left});
}

/// Returns whether `text` changed.
bool unseen_input(const std::string& name, std::string& text, Rect box) {
    ImGui::SetNextItemWidth(box.width);
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, (box.height - ImGui::GetFontSize()) / 2});
    for (const ImGuiCol part : {ImGuiCol_Text, ImGuiCol_TextSelectedBg})
        ImGui::PushStyleColor(part, 0U);
    const bool changed = ImGui::InputText(name.c_str(), &text, ImGuiInputTextFlags_AutoSelectAll);
    ImGui::PopStyleColor(2);
    ImGui::PopStyleVar();
    return changed;
}

}  // namespace

std::optional<Typed> text_field(Ui& ui, std::string_view id, const std::string& text,
                                std::string_view tooltip, float width, bool take_focus) {
    // ImGui forgets the typing in the very frame that a field is left, so the last is kept here.
    static ImGuiID draft_owner = 0;
    static std::string draft;

    const std::string name = "##" + std::string(id);
    const ImGuiID field = ImGui::GetID(name.c_str());
    Rect box = ui.room();
    box = {box.x, box.y, width > 0 ? width : box.width, ui.row()};

    bool& starts_typing = *ImGui::GetStateStorage()->GetBoolRef(field);
    if (std::exchange(starts_typing, false) || take_focus) ImGui::SetKeyboardFocusHere();
    const Editor* const before = ImGui::GetInputTextState(field);
    const int anchor = before != nullptr ? selection_anchor(*before) : 0;
    std::string edited = text;
    const bool changed = unseen_input(name, edited, box);
    if (changed) draft_owner = field, draft = edited;
    const bool typing = ImGui::IsItemActive();
    const bool entered =
        ImGui::IsItemDeactivated() && ImGui::IsKeyPressed(ImGui::GetKeyIndex(ImGuiKey_Enter));
    if (ui.adopt_last_item(id, tooltip).pressed) ImGui::GetStateStorage()->SetBool(field, true);

    const Palette& palette = ui.palette();
    const float radius = ui.px(space::small);
    Scene& well = ui.canvas();
    well.add(Box{box, palette.backdrop, radius});
    well.add(Box{box, typing ? palette.accent : palette.edge, radius, ui.px(typing ? 2 : 1)});
    const Rect room{box.x + radius, box.y, std::max(box.width - 2 * radius, 1.F), box.height};
    Editor* const editor = typing ? ImGui::GetInputTextState(field) : nullptr;
    editor != nullptr ? edit_line(ui, *editor, edited, room, anchor) : show_line(ui, edited, room);

    if (!typing && draft_owner == field) {
        draft_owner = 0;
        return Typed{draft, true, entered};
    }
    if (changed || entered) return Typed{edited, entered, entered};
    return std::nullopt;
}

}  // namespace skerry::window
