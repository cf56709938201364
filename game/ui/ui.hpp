#pragma once

#include <string>
#include <vector>

#include "draw/scene.hpp"
#include "ui/panel_key.hpp"
#include "world.hpp"

namespace skerry::window {

class ImGuiBackend;
class Typesetter;

/// Text sizes, in pixels at 1280×720.
namespace type {
inline constexpr float small = 12.5F;
inline constexpr float body = 14;
inline constexpr float heading = 20;
inline constexpr float figure = 26;
inline constexpr float score = 46;
}  // namespace type

/// A control's place, and what the user is doing to it.
struct Item {
    Rect rect;
    bool hovered = false;
    bool held = false;
    bool pressed = false;  // clicked, or activated from the keyboard
    bool focused = false;
    int nudge = 0;  // -1 or 1 from ← and → while focused
};

struct NamedControl {
    std::string name;
    Rect rect;  // the part of it that is in view
    bool enabled = true;
    Point whole_size;
};

/// A cell that a panel points out on the board for one frame.
struct PointedCell {
    Cell cell;
    Colour colour;
};

/// What every panel is given. Panels read the world, draw on canvases and send commands; ImGui
/// lays them out and tells where the mouse is.
class Ui {
public:
    Ui(const game::World& its_world, ImGuiBackend& backend, Typesetter& typesetter)
        : world(its_world), backend_(backend), typesetter_(typesetter) {}

    const game::World& world;
    const Palette& palette() const { return world.palette(); }

    void send(game::Command command) { commands_.push_back(std::move(command)); }
    void point_at(Cell cell, Colour colour) { pointed_.push_back({cell, colour}); }

    /// A length at 1280×720, in this window's pixels.
    float px(float length) const { return std::round(length * scale_); }
    /// Whether the window is small. Targets are then large enough for a finger.
    bool compact() const { return compact_; }
    /// The height of a button, a slider or a field, in this window's pixels.
    float row() const { return px(compact_ ? 44 : 32); }

    /// The room left in the current panel.
    Rect room() const;
    /// Takes room for something that is only drawn. A width of 0 is all that is left.
    Rect place(Point size, std::string_view tooltip = "");
    /// Takes room for a control. `id` must be unique in its panel.
    Item item(std::string_view id, Point size, std::string_view tooltip, bool enabled = true);
    /// The same, at a given place.
    Item item_at(std::string_view id, Rect rect, std::string_view tooltip, bool enabled = true);
    /// Puts the control that ImGui has just laid out in the Tab order.
    Item adopt_last_item(std::string_view name, std::string_view tooltip, bool enabled = true);
    /// A scene drawn over what the current panel holds so far.
    Scene& canvas();
    ImGuiBackend& backend() { return backend_; }
    /// The mouse, if it is over `rect` in the current panel.
    std::optional<Point> mouse_in(Rect rect) const;

    // Sizes here are in this window's pixels.
    float text_width(std::string_view text, float size, Font font = Font::Regular) const;
    std::vector<std::string> wrapped(std::string_view text, float width, float size,
                                     Font font = Font::Regular) const;
    std::string fitted(std::string_view text, float width, float size,
                       Font font = Font::Regular) const;

    /// Keeps Tab among the controls made between these two calls.
    void begin_focus_trap() { trap_ = {tab_order_.size(), tab_order_.size()}; }
    void end_focus_trap() { trap_->second = tab_order_.size(); }
    PanelKey key() const { return key_; }

    // For the loop.
    void begin_frame(float scale, bool compact);
    void take_key(PanelKey key) { key_ = key; }
    void end_frame();
    PanelClaims claims() const;
    /// The controls of the last frame, for tests to find by name.
    const std::vector<NamedControl>& controls() const { return controls_; }
    std::vector<game::Command> take_commands() { return std::exchange(commands_, {}); }
    std::vector<PointedCell> take_pointed() { return std::exchange(pointed_, {}); }

private:
    void show_tooltip(std::string_view text);
    void move_focus(int direction);

    ImGuiBackend& backend_;
    Typesetter& typesetter_;
    float scale_ = 1;
    bool compact_ = false;
    std::vector<game::Command> commands_;
    std::vector<PointedCell> pointed_;
    std::vector<NamedControl> controls_;

    PanelKey key_ = PanelKey::None;
    unsigned focus_ = 0;
    bool focus_moved_ = false;
    std::vector<unsigned> tab_order_;
    std::optional<std::pair<std::size_t, std::size_t>> trap_;
    double mouse_rested_ = 0;  // seconds
};

}  // namespace skerry::window
