#include "loop.hpp"

#include <imgui.h>

#include "draw/text/typeface.hpp"
#include "systems.hpp"
#include "ui/board.hpp"
#include "ui/panels/panels.hpp"

namespace skerry::window {
namespace {

constexpr double tooltip_ms = 700;
constexpr double pointer_hides_ms = 2000;

}  // namespace

App::App(game::World& world, std::optional<GridSize> size)
    : world_(world),
      display_(size, world.preferences.display),
      renderer_(display_),
      backend_(display_, renderer_),
      ui_(world, backend_, renderer_.typesetter()) {}

host::NextFrame App::turn() {
    const std::optional<Stopwatch> since_frame = std::exchange(since_frame_, Stopwatch());
    frame(since_frame ? since_frame->milliseconds() / 1000 : 0);
    if (closed_) return host::NextFrame::Never;

    const double lingers = world_.presenter ? pointer_hides_ms + 100 : tooltip_ms;
    // What has just landed may take ImGui some frames to lay out.
    if (game::is_lively(world_)) since_event_ = {};
    if (since_event_.milliseconds() > lingers) {
        since_frame_.reset();
        return host::NextFrame::AtAnEvent;
    }
    const bool more_presses = SDL_HasEvents(SDL_KEYDOWN, SDL_KEYUP) == SDL_TRUE ||
                              SDL_HasEvents(SDL_MOUSEBUTTONDOWN, SDL_MOUSEBUTTONUP) == SDL_TRUE ||
                              touch_.has_mouse_events();
    return more_presses ? host::NextFrame::AtOnce : host::NextFrame::WithTheDisplay;
}

std::optional<SDL_Event> App::next_event() {
    for (SDL_Event event; !touch_.has_mouse_events() && SDL_PollEvent(&event) != 0;) {
        if (event.type < SDL_FINGERDOWN || event.type > SDL_FINGERMOTION) return event;
        since_event_ = {};
        touch_.take(event.tfinger, display_.size() * (1 / display_.pixel_at(1, 1).x));
    }
    touch_.wait_until(SDL_GetTicks());
    return touch_.next_mouse_event();
}

/// Stops after a key or a button, so that ImGui sees each one even if they come within a frame.
std::vector<SDL_Event> App::poll_events() {
    std::vector<SDL_Event> events;
    while (const std::optional<SDL_Event> next = next_event()) {
        const SDL_Event& event = events.emplace_back(*next);
        backend_.take(event);
        since_event_ = {};
        if (event.type == SDL_MOUSEMOTION) {
            since_mouse_moved_ = {};
            by_finger_ = event.motion.which == SDL_TOUCH_MOUSEID;
        }
        if (event.type == SDL_APP_WILLENTERBACKGROUND) game::keep_everything(world_);
        if (event.type == SDL_QUIT) closed_ = true;

        if (event.type == SDL_KEYDOWN || event.type == SDL_MOUSEBUTTONDOWN ||
            event.type == SDL_MOUSEBUTTONUP) {
            break;
        }
    }
    return events;
}

void App::draw_frame(double seconds) {
    const auto carry_out = [this](const std::vector<game::Command>& commands) {
        for (const game::Command& command : commands) execute(world_, command);
    };

    // Input.
    const std::vector<SDL_Event> events = poll_events();
    ScreenLayout layout = screen_layout();
    ui_.begin_frame(layout.scale, layout.compact);
    carry_out(ui_.take_commands());  // those of the last frame's panels
    for (const SDL_Event& event : events) {
        const Meanings meanings = input_.translate(
            event, {world_, board_view(), ui_.claims(), display_.pixel_at(1, 1).x});
        if (meanings.panel_key) ui_.take_key(*meanings.panel_key);
        carry_out(meanings.commands);
    }

    // Simulation.
    game::simulate(world_, seconds);

    // Drawing.
    layout = screen_layout();
    const bool mouse_stirs =
        (input_.mouse() || by_finger_) && since_mouse_moved_.milliseconds() < pointer_hides_ms;
    const Rect window{0, 0, display_.size().x, display_.size().y};
    if (!world_.blank) show_panels(ui_, layout, mouse_stirs);
    file_dialog_.show(ui_);
    if (world_.presenter && !mouse_stirs) ImGui::SetMouseCursor(ImGuiMouseCursor_None);
    ui_.end_frame();

    const Colour behind = world_.blank ? high_contrast_palette.backdrop : world_.palette().sea;
    renderer_.draw({window, {Box{window, behind}}});
    const std::vector<PointedCell> pointed = ui_.take_pointed();
    if (!world_.blank) renderer_.draw(board_scene(layout, world_, pointed));
    backend_.draw_frame();
    if (world_.spotlight && !world_.blank && input_.mouse()) {
        for (const Scene& scene : spotlight_scenes(window, *input_.mouse(), world_.palette())) {
            renderer_.draw(scene);
        }
    }
}

ScreenLayout App::screen_layout() const {
    return layout_for(display_.size(), display_.pixel_at(1, 1).x, world_);
}

BoardView App::board_view() const {
    return window::board_view(screen_layout(), world_);
}

void App::obey_world() {
    speaker_.follow(world_);
    if (!world_.notice || !world_.notice->is_problem) {
        if (const auto warning = take_font_warning()) world_.complain(*warning);
    }
    display_.set_fullscreen(world_.fullscreen, world_.preferences.display);
    world_.showing ? SDL_DisableScreenSaver() : SDL_EnableScreenSaver();
    if (const auto text = std::exchange(world_.for_clipboard, {})) host::copy(*text);
    host::describe([this] { return host::Description{spoken_line(world_), landmarks()}; });
}

std::vector<host::Landmark> App::landmarks() const {
    std::vector<host::Landmark> all;
    if (const game::Stage& stage = world_.stage(); stage.has_cells) {
        all.push_back(
            {fmt::format("Board of {} rows and {} columns", stage.board.rows, stage.board.cols),
             board_view().board_rect(), false});
    }
    for (const NamedControl& control : controls()) {
        if (control.enabled && !control.rect.empty()) all.push_back({control.name, control.rect});
    }
    return all;
}

void App::frame(double seconds) {
    draw_frame(seconds);
    renderer_.present();
    obey_world();
}

Scene App::screenshot() {
    // ImGui takes two frames to size what floats.
    for (int drawn = 0; drawn < 3; ++drawn) frame(0);
    const Rect window{0, 0, display_.size().x, display_.size().y};
    return {window, {Image{window, std::make_shared<Grid<std::uint32_t>>(display_.read_pixels())}}};
}

}  // namespace skerry::window
