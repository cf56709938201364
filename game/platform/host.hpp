#pragma once

#include <SDL_events.h>

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "draw/geometry.hpp"

// What the window lives in: a desktop, or a browser's page. Whatever comes back from there comes as
// one of SDL's events, since a page can only answer later.

namespace skerry::window::host {

enum class NextFrame : std::uint8_t { AtOnce, WithTheDisplay, AtAnEvent, Never };

/// Calls `frame` for as long as it asks. In a page that goes on after this has returned, so `frame`
/// must own what it uses.
void run_frames(std::function<NextFrame()> frame);

/// Events of the host's own.
enum Event : Uint32 {
    Problem = SDL_USEREVENT + 2,  // `user.data1` says what went wrong, and is for SDL_free
    FullscreenLeft,
    PickerClosed,
};

/// The page's address, for links.
std::optional<std::string> site();

void copy(const std::string& text);
/// The clipboard's text comes as SDL_DROPTEXT.
void ask_for_paste();

/// Whether Skerry can see the user's folders. If not, a file that it writes is a download.
bool has_folders();
/// Where it cannot, the host's own picker gives SDL_DROPFILE or PickerClosed.
void ask_for_file();

/// A thing on screen, for a screen reader.
struct Landmark {
    std::string name;
    Rect rect;
    bool is_button = true;
};
struct Description {
    std::string status;
    std::vector<Landmark> landmarks;
};
/// `description` is called only when someone may be listening.
void describe(const std::function<Description()>& description);

}  // namespace skerry::window::host
