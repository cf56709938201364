#include "platform/desktop/video_system.hpp"

#include <SDL_hints.h>

namespace skerry::window {

void hint_video_system() {
    // Sizes are then in points, and the window's surface has every pixel of a HiDPI screen.
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "1");
}

/// The desktop puts the window's surface on the GPU itself, and never tears it.
bool presents_with_gpu() {
    return false;
}

std::vector<Monitor> monitors_by_system() {
    return {};
}

}  // namespace skerry::window
