#include "ui/panel.hpp"

#include <imgui.h>

#include "draw/icons.hpp"
#include "ui/scrolling.hpp"
#include "ui/widgets.hpp"

namespace skerry::window {
namespace {

constexpr ImGuiWindowFlags bare = ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize |
                                  ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoBackground |
                                  ImGuiWindowFlags_NoNav | ImGuiWindowFlags_NoScrollbar;
constexpr float card_radius = 18;

Rect whole_window() {
    return {0, 0, ImGui::GetIO().DisplaySize.x, ImGui::GetIO().DisplaySize.y};
}

/// Calls `draw` with the current window's place, and a scene that may reach outside it.
void draw_ground(Ui& ui, const std::function<void(Scene&, Rect)>& draw) {
    const ImVec2 corner = ImGui::GetWindowPos();
    ImGui::PushClipRect({0, 0}, ImGui::GetIO().DisplaySize, false);
    draw(ui.canvas(), {corner.x, corner.y, ImGui::GetWindowWidth(), ImGui::GetWindowHeight()});
    ImGui::PopClipRect();
}

/// The inside of anything that floats over other cards, and so needs a rim.
void raised(Ui& ui, const Contents& contents) {
    draw_ground(ui, [&](Scene& scene, Rect rect) {
        const Palette& palette = ui.palette();
        const float radius = ui.px(card_radius);
        scene.add(Box{{rect.x - ui.px(2), rect.y, rect.width + ui.px(4), rect.height + ui.px(5)},
                      palette.ink.faded(0.16F),
                      radius + ui.px(2)});
        scene.add(Box{rect, palette.panel, radius});
        scene.add(Box{rect, palette.edge, radius, ui.px(1)});
    });
    scroll_panel(ui);
    ui.begin_focus_trap();
    contents();
    ui.end_focus_trap();
}

void size_next_window(Rect area, float width) {
    width = std::min(width, area.width);
    ImGui::SetNextWindowSizeConstraints({width, 0}, {width, area.height});
}

/// A title, and a button that returns true when it is pressed.
bool title_row(Ui& ui, std::string_view title, float size) {
    Rect row = ui.room();
    row.height = ui.row();
    const bool closes =
        icon_button(ui, row.cut_right(row.height), icon::close, "Close", {.look = Look::Flat});
    ui.canvas().add(Text{ui.fitted(title, row.width, ui.px(size), Font::Bold),
                         {row.x, row.centre().y},
                         ui.px(size),
                         ui.palette().text,
                         Align::Left,
                         Font::Bold});
    return closes;
}

}  // namespace

void draw_card(Scene& scene, const Ui& ui, Rect rect, float radius) {
    const Palette& palette = ui.palette();
    // Where cards and sea are one colour, the shadow goes all round, as a rim.
    const bool blends_in = palette.panel == palette.sea;
    scene.add(Box{blends_in ? rect.inset(-ui.px(2))
                            : Rect{rect.x, rect.y + ui.px(3), rect.width, rect.height},
                  palette.shadow, radius + (blends_in ? ui.px(2) : 0)});
    scene.add(Box{rect, palette.panel, radius});
}

void panel(Ui& ui, const char* name, Rect rect, const PanelStyle& style, const Contents& contents) {
    if (rect.empty()) return;
    ImGui::SetNextWindowPos({rect.x, rect.y});
    ImGui::SetNextWindowSize({rect.width, rect.height});
    const Point padding = style.padding.value_or(Point{ui.px(16), ui.px(space::medium)});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {padding.x, padding.y});
    ImGui::Begin(name, nullptr,
                 bare | ImGuiWindowFlags_NoBringToFrontOnFocus |
                     ImGuiWindowFlags_NoFocusOnAppearing |
                     (style.scrolls ? 0 : ImGuiWindowFlags_NoScrollWithMouse));
    ImGui::PopStyleVar();
    if (style.is_card) {
        draw_ground(ui, [&](Scene& scene, Rect ground) {
            const bool is_pill = ground.height <= ui.px(56);
            draw_card(scene, ui, ground, is_pill ? ground.height / 2 : ui.px(card_radius));
        });
    }
    if (style.scrolls) scroll_panel(ui);
    // Shadows reach outside a panel, and what scrolls must stop short of a card's round corners.
    const Rect clip = style.scrolls
                          ? Rect{rect.x, rect.y + ui.px(4), rect.width, rect.height - ui.px(8)}
                          : rect.inset(-ui.px(4));
    ImGui::PushClipRect({clip.x, clip.y}, {clip.right(), clip.bottom()}, false);
    contents();
    ImGui::PopClipRect();
    ImGui::End();
}

bool sheet(Ui& ui, const char* name, std::string_view title, Rect rect, const Contents& contents) {
    bool closes = false;
    panel(ui, name, rect, {true, Point{ui.px(16), ui.px(6)}}, [&] {
        closes = title_row(ui, title, type::body + 2);
        Rect body = rect;
        body.cut_top(ui.row() + ui.px(6));
        body.cut_bottom(ui.px(space::small));
        ImGui::SetCursorScreenPos({body.x, body.y});
        ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {ui.px(16), ui.px(space::tight)});
        ImGui::BeginChild("body", {body.width, body.height}, false,
                          bare | ImGuiWindowFlags_AlwaysUseWindowPadding);
        ImGui::PopStyleVar();
        scroll_panel(ui);
        contents();
        ImGui::EndChild();
    });
    return closes;
}

void card(Ui& ui, const char* name, Rect area, float width, const Contents& contents) {
    size_next_window(area, width);
    ImGui::SetNextWindowPos({area.centre().x, area.centre().y}, ImGuiCond_Always, {0.5F, 0.5F});
    const float padding = ui.px(ui.compact() ? 16 : space::large);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {padding, padding});
    ImGui::Begin(name, nullptr, bare | ImGuiWindowFlags_AlwaysAutoResize);
    ImGui::PopStyleVar();
    raised(ui, contents);
    ImGui::End();
}

bool dialog(Ui& ui, const char* title, float width, const Contents& contents) {
    // Behind the card, a veil dims the window and keeps the mouse from it.
    const Rect window = whole_window();
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize({window.width, window.height});
    ImGui::Begin("veil", nullptr, bare);
    draw_ground(ui, [&](Scene& scene, Rect rect) {
        scene.add(Box{rect, ui.palette().ink.faded(0.45F)});
    });
    bool closes = ui.key() == PanelKey::Escape;
    closes = (ImGui::IsWindowHovered() && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) || closes;
    ImGui::End();
    card(ui, title, window.inset(ui.px(space::small)), width, [&] {
        closes = title_row(ui, title, type::heading) || closes;
        contents();
    });
    return closes;
}

void menu(Ui& ui, const char* name, bool opens, float width,
          const std::function<bool()>& contents) {
    if (opens) ImGui::OpenPopup(name);
    if (!ImGui::IsPopupOpen(name)) return;
    const Rect window = whole_window().inset(ui.px(space::small));
    const ImVec2 first = ImGui::GetItemRectMin();
    const ImVec2 last = ImGui::GetItemRectMax();
    const float gap = ui.px(space::small);
    width = std::min(width, window.width);
    const bool rises = last.y > window.height * 0.6F;
    // A tall, narrow panel is a rail, whose menus go to its right.
    if (ImGui::GetWindowWidth() < ui.px(80) && ImGui::GetWindowHeight() > ui.px(120)) {
        size_next_window(window, width);
        const float along =
            std::clamp((first.y - window.y) / (window.height - (last.y - first.y)), 0.F, 1.F);
        ImGui::SetNextWindowPos(
            {std::min(last.x + 2 * gap, window.right() - width), window.y + along * window.height},
            ImGuiCond_Always, {0, along});
    } else {
        size_next_window(
            {0, 0, width, rises ? first.y - gap - window.y : window.bottom() - last.y - gap},
            width);
        ImGui::SetNextWindowPos({std::clamp(first.x, window.x, window.right() - width),
                                 rises ? first.y - gap : last.y + gap},
                                ImGuiCond_Always, {0, rises ? 1.F : 0.F});
    }
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {ui.px(10), ui.px(10)});
    const bool is_open = ImGui::BeginPopup(name, bare);
    ImGui::PopStyleVar();
    if (!is_open) return;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {ui.px(space::small), ui.px(2)});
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
    draw_ground(ui, [&](Scene& scene, Rect rect) {
        scene.add(Box{rect, ui.palette().text, ui.px(10)});
    });
    paragraph(ui, text,
              {.colour = ui.palette().panel,
               .width = std::min(ui.text_width(text, ui.px(type::small)) + 1, ui.px(280))});
    ImGui::EndTooltip();
}

}  // namespace skerry::window
