#pragma once

#include "core/stopwatch.hpp"
#include "input.hpp"
#include "platform/display.hpp"
#include "platform/imgui_backend.hpp"
#include "platform/speaker.hpp"
#include "ui/layout.hpp"
#include "ui/panels/file_dialog.hpp"
#include "ui/ui.hpp"

namespace skerry::window {

/// The loop: input, simulation and drawing, in that order and kept apart.
class App {
public:
    /// SDL's video must already be started.
    App(game::World& world, std::optional<GridSize> size);

    /// Until the window is closed.
    void run();
    /// One turn of the loop, with `seconds` gone by since the last.
    void frame(double seconds);
    /// What the window shows, as a scene for the exporters.
    Scene screenshot();

    // Where things are.
    ScreenLayout screen_layout() const;
    BoardView board_view() const;
    PanelClaims claims() const { return ui_.claims(); }
    const std::vector<NamedControl>& controls() const { return ui_.controls(); }

private:
    std::vector<SDL_Event> poll_events();
    void draw_frame(double seconds);
    void obey_world();

    game::World& world_;
    Display display_;
    Renderer renderer_;
    ImGuiBackend backend_;
    Ui ui_;
    Input input_;
    Speaker speaker_;
    FileDialog file_dialog_;
    Stopwatch since_event_;
    Stopwatch since_mouse_moved_;
    bool closed_ = false;
};

}  // namespace skerry::window
