#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/files.hpp"
#include "core/grid.hpp"
#include "draw/geometry.hpp"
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
    static std::vector<std::string> display_names();
    /// Where settings and progress are kept, if there is such a place.
    static std::optional<Path> data_folder();
};

/// The window and its renderer. Everything else works in pixels, also on HiDPI screens.
class Display {
public:
    /// With no size, the window takes a comfortable share of the display.
    Display(std::optional<GridSize> size, int display);

    SDL_Window* window() const { return window_.get(); }
    SDL_Renderer* renderer() const { return renderer_.get(); }
    Point size() const;
    Point pixel_at(int window_x, int window_y) const;

    /// Does nothing unless one of the two has changed. A display that is gone means the first.
    void set_fullscreen(bool fullscreen, int display);
    /// Call when displays come or go, so that a fullscreen window finds one that is there.
    void displays_changed() { fullscreen_on_ = fullscreen_on_ ? std::optional(-1) : std::nullopt; }

    /// What has been drawn and not yet presented.
    Grid<std::uint32_t> read_pixels() const;

private:
    Owned<SDL_Window, SDL_DestroyWindow> window_;
    Owned<SDL_Renderer, SDL_DestroyRenderer> renderer_;
    std::optional<int> fullscreen_on_;
};

}  // namespace skerry::window
