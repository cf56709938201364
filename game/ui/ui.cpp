#include "ui/ui.hpp"

#include <imgui.h>
#include <imgui_internal.h>

#include "platform/imgui_backend.hpp"
#include "ui/panel.hpp"

namespace skerry::window {
namespace {

constexpr double tooltip_delay = 0.45;  // seconds

Rect last_item_rect() {
    const ImVec2 corner = ImGui::GetItemRectMin();
    const ImVec2 size = ImGui::GetItemRectSize();
    return {corner.x, corner.y, size.x, size.y};
}

/// ImGui itself draws only text fields. Curves are left to canvases.
void apply_style(const Ui& ui) {
    ImGuiStyle& style = ImGui::GetStyle();
    style.ItemSpacing = {ui.px(space::small), ui.px(space::small)};
    style.WindowPadding = {ui.px(space::medium), ui.px(space::medium)};
    style.WindowMinSize = {1, 1};
    style.WindowBorderSize = style.PopupBorderSize = style.ScrollbarRounding = 0;

    style.AntiAliasedFill = style.AntiAliasedLines = false;
    const Palette& palette = ui.palette();
    const auto set = [&](ImGuiCol part, Colour colour) {
        style.Colors[part] = ImColor(colour.red, colour.green, colour.blue, colour.alpha);
    };
    for (ImGuiCol part = 0; part < ImGuiCol_COUNT; ++part) set(part, palette.panel.faded(0));
    set(ImGuiCol_Text, palette.text);
    set(ImGuiCol_TextSelectedBg, palette.edge);
}

}  // namespace

Rect Ui::room() const {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 size = ImGui::GetContentRegionAvail();
    return {corner.x, corner.y, std::max(size.x, 1.F), std::max(size.y, 1.F)};
}

Rect Ui::place(Point size, std::string_view tooltip) {
    ImGui::Dummy({size.x > 0 ? size.x : room().width, size.y});
    const Rect rect = last_item_rect();
    if (ImGui::IsItemHovered()) show_tooltip(tooltip);
    return rect;
}

Item Ui::item(std::string_view id, Point size, std::string_view tooltip, bool enabled) {
    const bool clicked = ImGui::InvisibleButton(
        std::string(id).c_str(), {size.x > 0 ? size.x : room().width, std::max(size.y, 1.F)});
    Item item = adopt_last_item(id, tooltip, enabled);
    item.pressed = enabled && (item.pressed || clicked);
    return item;
}

Item Ui::item_at(std::string_view id, Rect rect, std::string_view tooltip, bool enabled) {
    ImGui::SetCursorScreenPos({rect.x, rect.y});
    return item(id, {std::max(rect.width, 1.F), rect.height}, tooltip, enabled);
}

Item Ui::adopt_last_item(std::string_view name, std::string_view tooltip, bool enabled) {
    const ImGuiID id = ImGui::GetItemID();
    Item item{.rect = last_item_rect(),
              .hovered = enabled && ImGui::IsItemHovered(),
              .held = enabled && ImGui::IsItemActive(),
              .focused = id == focus_};
    const ImRect clip = ImGui::GetCurrentWindow()->ClipRect;
    controls_.push_back(
        {std::string(name.substr(0, name.find("##"))),
         item.rect.clipped({clip.Min.x, clip.Min.y, clip.GetWidth(), clip.GetHeight()}),
         enabled,
         {item.rect.width, item.rect.height}});
    if (enabled || item.focused) tab_order_.push_back(id);
    if (item.focused) {
        item.pressed = enabled && key_ == PanelKey::Activate;
        item.nudge = key_ == PanelKey::More ? 1 : key_ == PanelKey::Less ? -1 : 0;
        if (focus_moved_) ImGui::SetScrollHereY();
        canvas().add(Box{item.rect.inset(-px(3)), palette().text, px(16), px(2)});
    }
    if (ImGui::IsItemHovered() && !item.held) show_tooltip(tooltip);
    return item;
}

void Ui::show_tooltip(std::string_view text) {
    if (!text.empty() && mouse_rested_ >= tooltip_delay) tooltip(*this, text);
}

Scene& Ui::canvas() {
    return backend_.canvas();
}

std::optional<Point> Ui::mouse_in(Rect rect) const {
    const Point mouse{ImGui::GetMousePos().x, ImGui::GetMousePos().y};
    const bool over_panel = ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem);
    return over_panel && rect.contains(mouse) ? std::optional(mouse) : std::nullopt;
}

float Ui::text_width(std::string_view text, float size, Font font) const {
    return typesetter_.width(text, size, font);
}

std::vector<std::string> Ui::wrapped(std::string_view text, float width, float size,
                                     Font font) const {
    return typesetter_.wrapped(text, width, size, font);
}

std::string Ui::fitted(std::string_view text, float width, float size, Font font) const {
    return typesetter_.fitted(text, width, size, font);
}

void Ui::begin_frame(float scale, bool compact) {
    compact_ = compact;
    scale_ = scale;
    controls_.clear();
    backend_.begin_frame(px(type::body * 1.17F));  // ImGui sizes fonts by line, not by em
    apply_style(*this);
    const ImGuiIO& io = ImGui::GetIO();
    const bool moved = io.MouseDelta.x != 0 || io.MouseDelta.y != 0;
    mouse_rested_ = moved ? 0 : mouse_rested_ + io.DeltaTime;
    if (ImGui::IsAnyMouseDown()) {
        focus_ = 0;
        mouse_rested_ = -std::numeric_limits<double>::infinity();  // no tooltip until it moves on
    }
}

void Ui::end_frame() {
    focus_moved_ = key_ == PanelKey::Next || key_ == PanelKey::Previous;
    if (focus_moved_) move_focus(key_ == PanelKey::Next ? 1 : -1);
    if (key_ == PanelKey::Escape || std::ranges::count(tab_order_, focus_) == 0) focus_ = 0;
    key_ = PanelKey::None;
    tab_order_.clear();
    trap_.reset();
}

void Ui::move_focus(int direction) {
    ImGui::ClearActiveID();  // ends any typing
    const auto [first, end] = trap_.value_or(std::pair{std::size_t{0}, tab_order_.size()});
    const auto stops = std::span(tab_order_).subspan(first, end - first);
    const auto count = std::ssize(stops);
    if (count == 0) return;
    auto at = std::ranges::find(stops, focus_) - stops.begin();
    if (at == count && direction > 0) at = -1;
    focus_ = stops[(at + direction + count) % count];
}

PanelClaims Ui::claims() const {
    return {ImGui::GetIO().WantCaptureMouse, ImGui::GetIO().WantTextInput,
            focus_ != 0 || ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup)};
}

}  // namespace skerry::window
