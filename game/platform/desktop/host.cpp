#include "platform/host.hpp"

#include <algorithm>

#include "core/stopwatch.hpp"
#include "platform/sdl.hpp"

namespace skerry::window::host {

void run_frames(std::function<NextFrame()> frame) {  // NOLINT(performance-*): a page keeps it
    constexpr double frame_ms = 1000.0 / 60;
    for (;;) {
        const Stopwatch since_start;
        switch (frame()) {
            case NextFrame::AtOnce: break;
            case NextFrame::WithTheDisplay:
                // Where presenting does not wait for the display, this does.
                SDL_Delay(
                    static_cast<Uint32>(std::max(0.0, frame_ms - since_start.milliseconds())));
                break;
            case NextFrame::AtAnEvent: SDL_WaitEvent(nullptr); break;
            case NextFrame::Never: return;
        }
    }
}

std::optional<std::string> site() {
    return std::nullopt;
}

void copy(const std::string& text) {
    SDL_SetClipboardText(text.c_str());
}

void ask_for_paste() {
    SDL_Event paste{.drop = {.type = SDL_DROPTEXT, .file = SDL_GetClipboardText()}};
    SDL_PushEvent(&paste);
}

bool has_folders() {
    return true;
}

void ask_for_file() {}

/// SDL2 has no way to a desktop's screen reader.
void describe(const std::function<Description()>& /*description*/) {}

}  // namespace skerry::window::host
