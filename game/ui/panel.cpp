#include "ui/panel.hpp"

#include <imgui.h>

#include "ui/widgets.hpp"

namespace skerry::window {
namespace {

constexpr ImGuiWindowFlags bare = ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize |
                                  ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoBackground |
                                  ImGuiWindowFlags_NoNav;

/// Fills the current window, padding and all.
void draw_background(Ui& ui, Colour colour, std::optional<Colour> rim) {
    const ImVec2 corner = ImGui::GetWindowPos();
    const Rect rect{corner.x, corner.y, ImGui::GetWindowWidth(), ImGui::GetWindowHeight()};
    // A scroll bar is already drawn by now, and must not be covered.
    const float bar = ImGui::GetScrollMaxY() > 0 ? ImGui::GetStyle().ScrollbarSize : 0;
    ImGui::PushClipRect(corner, {rect.right() - bar, rect.bottom()}, false);
    Scene& scene = ui.canvas();
    const float radius = rim ? ui.px(10) : 0;
    scene.add(Box{rect, colour, radius});
    if (rim) scene.add(Box{rect, *rim, radius, ui.px(1.5F)});
    ImGui::PopClipRect();
}

/// The inside of anything that floats.
void raised(Ui& ui, const Contents& contents) {
    draw_background(ui, ui.palette().panel, ui.palette().edge);
    ui.begin_focus_trap();
    contents();
    ui.end_focus_trap();
}

void size_next_window(Rect area, float width) {
    width = std::min(width, area.width);
    ImGui::SetNextWindowSizeConstraints({width, 0}, {width, area.height});
}

void centre_next_window(Rect area, float width) {
    size_next_window(area, width);
    ImGui::SetNextWindowPos({area.centre().x, area.centre().y}, ImGuiCond_Always, {0.5F, 0.5F});
}

Rect whole_window() {
    return {0, 0, ImGui::GetIO().DisplaySize.x, ImGui::GetIO().DisplaySize.y};
}

}  // namespace

void panel(Ui& ui, const char* name, Rect rect, const PanelStyle& style, const Contents& contents) {
    if (rect.empty()) return;
    ImGui::SetNextWindowPos({rect.x, rect.y});
    ImGui::SetNextWindowSize({rect.width, rect.height});
    const Point padding = style.padding.value_or(Point{1, 1} * ui.px(space::medium));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {padding.x, padding.y});
    const ImGuiWindowFlags fixed =
        ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;
    ImGui::Begin(name, nullptr,
                 bare | ImGuiWindowFlags_NoBringToFrontOnFocus |
                     ImGuiWindowFlags_NoFocusOnAppearing | (style.scrolls ? 0 : fixed));
    ImGui::PopStyleVar();
    if (style.colour) draw_background(ui, *style.colour, std::nullopt);
    contents();
    ImGui::End();
}

void card(Ui& ui, const char* name, Rect area, float width, const Contents& contents) {
    centre_next_window(area, width);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {ui.px(space::large), ui.px(space::large)});
    ImGui::Begin(name, nullptr, bare | ImGuiWindowFlags_AlwaysAutoResize);
    ImGui::PopStyleVar();
    raised(ui, contents);
    ImGui::End();
}

bool dialog(Ui& ui, const char* title, float width, const Contents& contents) {
    // Behind the card, a sheet dims the window and keeps the mouse from it.
    const Rect window = whole_window();
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize({window.width, window.height});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
    ImGui::Begin("sheet", nullptr, bare | ImGuiWindowFlags_NoScrollbar);
    ImGui::PopStyleVar();
    draw_background(ui, ui.palette().ink.faded(0.6F), std::nullopt);
    bool closes = ui.key() == PanelKey::Escape;
    closes = (ImGui::IsWindowHovered() && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) || closes;
    ImGui::End();

    card(ui, title, window.inset(ui.px(space::small)), width, [&] {
        Rect row = ui.room();
        row.height = ui.px(control_height);
        closes = button_at(ui, row.cut_right(row.height), "✕",
                           {.tooltip = "Close (Esc)", .look = Look::Flat}) ||
                 closes;
        ui.canvas().add(Text{title,
                             {row.x, row.centre().y},
                             ui.px(type::heading),
                             ui.palette().text,
                             Align::Left,
                             Font::Bold});
        contents();
    });
    return closes;
}

void menu(Ui& ui, const char* name, bool opens, float width,
          const std::function<bool()>& contents) {
    if (opens) ImGui::OpenPopup(name);
    if (!ImGui::IsPopupOpen(name)) return;
    const Rect window = whole_window();
    const float below = ImGui::GetItemRectMax().y + ui.px(space::tight);
    const bool rises = below > window.height * 0.6F;
    const float above = ImGui::GetItemRectMin().y - ui.px(space::tight);
    size_next_window({0, 0, window.width, rises ? above : window.height - below}, width);
    ImGui::SetNextWindowPos(
        {std::min(ImGui::GetItemRectMin().x, window.width - width), rises ? above : below},
        ImGuiCond_Always, {0, rises ? 1.F : 0.F});
    if (!ImGui::BeginPopup(name, bare)) return;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {ui.px(space::tight), ui.px(2)});
    raised(ui, [&] {
        if (contents() || ui.key() == PanelKey::Escape) ImGui::CloseCurrentPopup();
    });
    ImGui::PopStyleVar();
    ImGui::EndPopup();
}

void tooltip(Ui& ui, std::string_view text) {
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {ui.px(space::medium), ui.px(space::small)});
    ImGui::BeginTooltip();
    ImGui::PopStyleVar();
    draw_background(ui, ui.palette().backdrop, ui.palette().accent);
    const float size = ui.px(type::small + 1);
    paragraph(ui, text,
              {.size = type::small + 1,
               .colour = ui.palette().text,
               .width = std::min(ui.text_width(text, size) + 1, ui.px(300))});
    ImGui::EndTooltip();
}

}  // namespace skerry::window
