#pragma once

#include "core/stopwatch.hpp"
#include "input.hpp"
#include "platform/display.hpp"
#include "platform/host.hpp"
#include "platform/imgui_backend.hpp"
#include "platform/speaker.hpp"
#include "platform/touch.hpp"
#include "ui/layout.hpp"
#include "ui/panels/file_dialog.hpp"
#include "ui/ui.hpp"

namespace skerry::window {

/// The loop: input, simulation and drawing, in that order and kept apart.
class App {
public:
    /// SDL's video must already be started.
    App(game::World& world, std::optional<GridSize> size);

    /// A frame, by the clock. Returns when the next one is wanted.
    host::NextFrame turn();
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
    std::optional<SDL_Event> next_event();
    std::vector<SDL_Event> poll_events();
    void draw_frame(double seconds);
    void obey_world();
    std::vector<host::Landmark> landmarks() const;

    game::World& world_;
    Display display_;
    Renderer renderer_;
    ImGuiBackend backend_;
    Ui ui_;
    Touch touch_;
    Input input_;
    Speaker speaker_;
    FileDialog file_dialog_;
    std::optional<Stopwatch> since_frame_;  // none after a sleep
    Stopwatch since_event_;
    Stopwatch since_mouse_moved_;
    bool by_finger_ = false;  // the pointer last moved
    bool closed_ = false;
};

}  // namespace skerry::window
