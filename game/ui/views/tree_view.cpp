#include <fmt/core.h>
#include <imgui.h>

#include "core/text.hpp"
#include "draw/icons.hpp"
#include "replay/search_tree.hpp"
#include "ui/panel.hpp"
#include "ui/views/views.hpp"

namespace skerry::window {
namespace {

/// How the tree is being looked at. It follows the newest call, and `pan` counts from there.
struct TreeCamera {
    float zoom = 1;
    Point pan;  // in lanes and levels
};

/// What the buttons beside the tree ask for, in place of the wheel and the right button.
struct TreeButtons {
    float turns = 0;
    bool recentres = false;
};

/// Takes their room from the right of `rect`.
TreeButtons tree_buttons(Ui& ui, Rect& rect) {
    if (ui.world.presenter) return {};
    Rect column = rect.cut_right(ui.row());
    const auto pressed = [&](std::string_view icon, std::string_view name) {
        return icon_button(ui, column.cut_top(ui.row()), icon, name, {.look = Look::Flat});
    };
    const bool nearer = pressed(icon::zoom_in, "Zoom into the tree");
    const bool farther = pressed(icon::zoom_out, "Zoom out of the tree");
    return {nearer ? 2.F : farther ? -2.F : 0.F, pressed(icon::fit, "Follow the newest call")};
}

TreeCamera steer_tree(Ui& ui, const Item& area, TreeButtons buttons, Point unit) {
    ImGuiStorage& storage = *ImGui::GetStateStorage();
    const std::array keys{ImGui::GetID("tree zoom"), ImGui::GetID("tree x"),
                          ImGui::GetID("tree y")};
    TreeCamera camera{storage.GetFloat(keys[0], 1),
                      {storage.GetFloat(keys[1]), storage.GetFloat(keys[2])}};
    const ImGuiIO& io = ImGui::GetIO();
    const float turns =
        (area.hovered ? io.MouseWheel : 0) + static_cast<float>(area.nudge) + buttons.turns;
    camera.zoom = std::clamp(camera.zoom * std::pow(1.25F, turns), 0.004F, 2.F);
    if (area.held) {
        camera.pan = camera.pan + Point{io.MouseDelta.x / unit.x / std::max(camera.zoom, 0.3F),
                                        io.MouseDelta.y / unit.y / camera.zoom};
    }
    const bool recentres = buttons.recentres || (area.focused && area.pressed) ||
                           (area.hovered && ImGui::IsMouseClicked(ImGuiMouseButton_Right));
    if (recentres || ui.world.stage().replay()->position() == 0) camera.pan = {};
    storage.SetFloat(keys[0], camera.zoom);
    storage.SetFloat(keys[1], camera.pan.x);
    storage.SetFloat(keys[2], camera.pan.y);
    return camera;
}

void draw_node(Scene& scene, const TreeNode& node, Point at, float radius, float size,
               const Palette& palette) {
    if (node.folded > 0 && radius > size / 4) {
        scene.add(Box{{at.x - size * 1.1F, at.y - size * 0.55F, size * 2.2F, size * 1.1F},
                      palette.bad,
                      size / 3});
        scene.add(
            Text{in_brief(node.folded), at, size, palette.on_accent, Align::Centre, Font::Mono});
    } else if (node.failed) {
        // Hollow, so that it differs by more than colour.
        scene.add(disc(at, radius * (node.folded > 0 ? 2 : 1), palette.bad));
        if (radius >= 3) scene.add(disc(at, radius * 0.55F, palette.panel));
    } else {
        scene.add(disc(at, radius, node.add == no_step ? palette.seed : palette.good));
    }
}

}  // namespace

void tree_view(Ui& ui, Rect rect, float size) {
    const Palette& palette = ui.palette();
    const Replay& replay = *ui.world.stage().replay();
    const std::vector<TreeNode> nodes = search_tree(replay);
    const TreeButtons buttons = tree_buttons(ui, rect);
    const Item area = ui.item_at("tree", rect, "");
    const Point unit{std::round(size * 2.4F), std::round(size * 1.25F)};
    const TreeCamera camera = steer_tree(ui, area, buttons, unit);
    const Point pitch{unit.x * std::max(camera.zoom, 0.3F), unit.y * camera.zoom};
    const float radius = std::max(1.F, pitch.y * 0.3F);

    const auto depth = static_cast<float>(replay.stack().size());
    const float top = std::min(size, rect.height * 0.7F - depth * pitch.y);
    const auto place = [&](const TreeNode& node) {
        return Point{
            std::round(rect.centre().x + (static_cast<float>(node.lane) + camera.pan.x) * pitch.x),
            std::round(rect.y + top + (static_cast<float>(node.depth) + camera.pan.y) * pitch.y)};
    };
    Scene& edges = ui.canvas();
    Scene& dots = ui.canvas();
    edges.bounds = dots.bounds = rect;
    const Rect near_view = rect.inset(-pitch.y - size);
    const std::optional<Point> mouse = ui.mouse_in(rect);
    const TreeNode* hovered = nullptr;
    float nearest = size;
    for (const TreeNode& node : nodes) {
        const Point at = place(node);
        const Point from = place(nodes[node.parent]);
        if (at.y < near_view.y || at.y > near_view.bottom() || (at == from && node.depth > 0))
            continue;
        const Colour colour = node.failed ? palette.bad : palette.good;
        edges.add(Line{{from, {at.x, from.y}, at}, colour, node.failed ? 1 : 2.F});
        if (pitch.y >= 4 || node.folded > 0) draw_node(dots, node, at, radius, size, palette);
        const float distance = mouse ? std::hypot(at.x - mouse->x, at.y - mouse->y) : size;
        if (distance < nearest) nearest = distance, hovered = &node;
    }
    const Point head = place({.depth = static_cast<int>(depth)});
    dots.add(ring(head, radius + size / 4, size / 7, palette.text));

    if (hovered == nullptr || hovered->add == no_step) return;
    const Cell cell = replay.recording()[hovered->add].cell();
    ui.point_at(cell, palette.highlight);
    dots.add(ring(place(*hovered), radius + size / 3, size / 7, palette.accent));
    tooltip(ui, fmt::format("{} at step {}{}. Click to go there.", to_string(cell),
                            with_commas(hovered->add + 1),
                            hovered->folded > 0
                                ? fmt::format(": {} in vain", counted(hovered->folded, "call"))
                                : ""));
    const ImVec2 dragged = ImGui::GetMouseDragDelta();
    if (area.pressed && dragged.x == 0 && dragged.y == 0) ui.send(game::Seek{hovered->add + 1});
}

}  // namespace skerry::window
