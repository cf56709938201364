#pragma once

#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "core/grid.hpp"
#include "core/stopwatch.hpp"
#include "draw/geometry.hpp"
#include "export/pixels.hpp"
#include "platform/sdl.hpp"

namespace skerry::window {

/// SDL's video system, for as long as this lives.
class Video {
public:
    Video();
    Video(const Video&) = delete;
    Video& operator=(const Video&) = delete;
    ~Video();

    /// With no display SDL quietly picks a driver that shows nothing.
    static bool has_display();
    /// Those that a window can choose from.
    static std::vector<std::string> display_names();
    /// The size that a window will have whatever it asks for, as in a page.
    static std::optional<GridSize> given_size();

private:
    static void start();
};

/// The window and its pixels. Everything else works in pixels, also on HiDPI screens.
class Display {
public:
    /// With no size, the window takes a comfortable share of the display.
    Display(std::optional<GridSize> size, int display);
    Display(const Display&) = delete;
    Display& operator=(const Display&) = delete;
    ~Display();

    SDL_Window* window() const { return window_.get(); }
    Point size() const;
    Point pixel_at(int window_x, int window_y) const;

    /// Call in every frame: a fullscreen window follows its display as monitors come, go and move.
    /// A display that is gone means the first.
    void set_fullscreen(bool fullscreen, int display);

    /// Where frames are drawn. It keeps the last one, unless take_damage() says otherwise.
    PixelView canvas();
    /// Whether the window has been resized or uncovered since this was last asked.
    bool take_damage();
    /// Puts these parts of the canvas on screen.
    void show(std::span<const PixelRect> changed);
    /// A copy of the canvas.
    Pixels read_pixels();

private:
    static int notice_damage(void* display, SDL_Event* event);

    Owned<SDL_Window, SDL_DestroyWindow> window_;
    // Only with a GPU. Without one, the canvas is the window's own surface.
    Owned<SDL_Renderer, SDL_DestroyRenderer> renderer_;
    Texture texture_;
    Pixels pixels_;

    [[maybe_unused]] bool damaged_ = false;
    std::optional<int> fullscreen_on_;
    [[maybe_unused]] SDL_Rect filled_{};  // that display's bounds
    Stopwatch since_monitors_read_;
};

}  // namespace skerry::window
