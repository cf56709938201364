#pragma once

#include <array>
#include <deque>
#include <string>

#include "platform/display.hpp"
#include "platform/keyboard.hpp"
#include "platform/renderer.hpp"

namespace skerry::window {

/// All that joins Dear ImGui to SDL, and all that differs between its versions from 1.86 to 1.90.
/// What little it draws itself becomes boxes in a scene.
class ImGuiBackend {
public:
    ImGuiBackend(Display& display, Renderer& renderer);
    ImGuiBackend(const ImGuiBackend&) = delete;
    ImGuiBackend& operator=(const ImGuiBackend&) = delete;
    ~ImGuiBackend();

    void take(const SDL_Event& event);
    void begin_frame(float font_size);
    /// A scene that is drawn at this point of the current ImGui window, clipped like it.
    Scene& canvas();
    /// Tells an input method where to offer its candidates.
    void place_caret(Rect caret);
    const std::string& composition() const { return text_input_.composition(); }
    void draw_frame();

private:
    Display& display_;
    Renderer& renderer_;
    std::deque<Scene> canvases_;
    TextInput text_input_;
    PixelRect caret_;
    // From events, since by the time of the frame a quick hand may have moved on or let go.
    std::optional<Point> mouse_;
    std::array<bool, 2> buttons_{};
    bool control_held_ = false;
};

}  // namespace skerry::window
