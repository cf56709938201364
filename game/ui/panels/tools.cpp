#include <imgui.h>

#include "draw/icons.hpp"
#include "ui/panel.hpp"
#include "ui/panels/panels.hpp"
#include "ui/widgets.hpp"

namespace skerry::window {
namespace {

/// Returns true once the tool has been used.
bool tool_button(Ui& ui, Rect rect, const ToolButton& tool) {
    bool used = false;
    const Palette& palette = ui.palette();
    const Item item = ui.item_at(tool.label, rect, tool.tooltip, tool.enabled);
    if (const auto* const contents = std::get_if<1>(&tool.does)) {
        menu(ui, std::string(tool.label).c_str(), item.pressed, ui.px(300),
             [&] { return used = (*contents)(ui); });
    } else if (item.pressed) {
        ui.send(std::get<game::Command>(tool.does));
        used = true;
    }

    Scene& scene = ui.canvas();
    if (tool.chosen || item.hovered) {
        scene.add(Box{rect.inset(ui.px(item.held ? 2 : 1)),
                      tool.chosen ? palette.accent : palette.control, ui.px(14)});
    }
    const Colour ink = !tool.enabled ? mix(palette.quiet_text, palette.panel, 0.5F)
                       : tool.chosen ? palette.on_accent
                                     : palette.text;
    const float size = ui.px(11);
    scene.add(Text{std::string(tool.icon), rect.centre() - Point{0, ui.px(8)}, ui.px(23), ink,
                   Align::Centre, Font::Icon});
    scene.add(Text{ui.fitted(tool.label, rect.width + ui.px(6), size, Font::Bold),
                   rect.centre() + Point{0, ui.px(13)}, size, ink, Align::Centre, Font::Bold});
    return used;
}

void tool_grid(Ui& ui, std::span<const ToolButton> tools) {
    const auto to_a_row = static_cast<std::size_t>(std::max(1.F, ui.room().width / ui.px(62)));
    const float width = std::floor(ui.room().width / static_cast<float>(to_a_row));
    for (std::size_t first = 0; first < tools.size(); first += to_a_row) {
        Rect row = ui.room();
        row.height = ui.px(52);
        for (const ToolButton& tool :
             tools.subspan(first, std::min(to_a_row, tools.size() - first))) {
            // What a tool does shows on the board, which the sheet would leave little room for.
            if (tool_button(ui, row.cut_left(width), tool) && ui.compact())
                ui.send(game::Toggle{game::Switch::Controls, false});
        }
    }
    divider(ui);
}

}  // namespace

void tool_panels(Ui& ui, const ScreenLayout& layout) {
    if (layout.tools.empty()) return;
    const ModePanels& mode = panels_of(ui.world.mode);
    std::vector<ToolButton> tools = mode.tools(ui.world);
    const bool is_rail = layout.tools.height > layout.tools.width;
    const float padding = ui.px(6);
    const float length = (is_rail ? layout.tools.height : layout.tools.width) - 2 * padding;
    const auto places = static_cast<std::size_t>(std::max(1.F, length / ui.px(is_rail ? 48 : 56)));
    const std::size_t shown = std::min(tools.size(), places - 1);
    const bool has_more = shown < tools.size();
    // The tool in hand stays in view.
    const auto in_hand = std::find_if(tools.begin() + shown, tools.end(),
                                      [](const ToolButton& tool) { return tool.chosen; });
    if (shown > 0 && in_hand != tools.end()) std::iter_swap(in_hand, tools.begin() + shown - 1);

    // A rail is only as long as its tools.
    const auto count = static_cast<float>(shown + 1);
    const float pitch = std::floor(is_rail ? std::min(length / count, ui.px(56)) : length / count);
    Rect rect = layout.tools;
    if (is_rail) rect.height = pitch * count + 2 * padding;
    panel(ui, "tools", rect, {.is_card = true}, [&] {
        Rect free = rect.inset(padding);
        const auto next = [&] { return is_rail ? free.cut_top(pitch) : free.cut_left(pitch); };
        for (const ToolButton& tool : std::span(tools).first(shown)) tool_button(ui, next(), tool);
        tool_button(ui, next(),
                    {has_more ? icon::more : icon::rules, has_more ? "More" : "Rules",
                     "The rules, and the rarer controls (U)", game::Toggle{game::Switch::Controls},
                     ui.world.controls_open});
    });

    const std::string name = "controls " + std::to_string(static_cast<int>(ui.world.mode));
    const bool closes =
        sheet(ui, name.c_str(), has_more ? "Tools and rules" : "Rules", layout.controls, [&] {
            if (has_more) tool_grid(ui, std::span(tools).subspan(shown));
            ImGui::PushID("rules");  // its buttons may share a tool's label
            mode.controls(ui);
            ImGui::PopID();
        });
    if (closes) ui.send(game::Toggle{game::Switch::Controls, false});
}

}  // namespace skerry::window
