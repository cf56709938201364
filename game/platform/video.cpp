#include <SDL_ttf.h>

#include <algorithm>

#include "platform/display.hpp"

// The parts of display.hpp that are the same on a desktop and in a page.

namespace skerry::window {

void Video::start() {
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");  // Touch makes them
    if (SDL_Init(SDL_INIT_VIDEO) == 0) TTF_Init();
}

Video::~Video() {
    TTF_Quit();
    SDL_Quit();
}

bool Video::has_display() {
    const char* const driver = SDL_GetCurrentVideoDriver();
    if (driver == nullptr) return false;
    const std::string_view name = driver;
    return name != "offscreen" && name != "dummy";
}

Point Display::pixel_at(int window_x, int window_y) const {
    int width = 1;
    SDL_GetWindowSize(window(), &width, nullptr);
    return Point{static_cast<float>(window_x), static_cast<float>(window_y)} *
           (size().x / static_cast<float>(std::max(width, 1)));
}

Pixels Display::read_pixels() {
    const PixelView shown = canvas();
    Pixels pixels(shown.size);
    for (int row = 0; row < shown.size.rows; ++row) {
        std::copy_n(shown.row(row), shown.size.cols, pixels.row(row).begin());
    }
    return pixels;
}

}  // namespace skerry::window
