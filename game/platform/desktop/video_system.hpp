#pragma once

#include <SDL_rect.h>

#include <string>
#include <vector>

// Where SDL's video needs help, which Linux and Windows each give in their own way.

namespace skerry::window {

/// Call before SDL starts.
void hint_video_system();

/// If not, frames are drawn on the window's own surface.
bool presents_with_gpu();

struct Monitor {
    std::string name;
    SDL_Rect bounds{};
};

/// The monitors as they stand now, where SDL's own list can be out of date. Elsewhere none.
std::vector<Monitor> monitors_by_system();

}  // namespace skerry::window
