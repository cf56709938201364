#include "platform/desktop/video_system.hpp"

#include <filesystem>
#include <span>
#include <string_view>
#include <utility>

#include "platform/sdl.hpp"

// Last, since they define such words as None and Status.
#include <X11/Xlib.h>
#include <X11/extensions/Xrandr.h>

namespace skerry::window {

void hint_video_system() {
    // Merely looking for a Wayland server that is not there prints an error.
    if (SDL_getenv("WAYLAND_DISPLAY") == nullptr && SDL_GetHint(SDL_HINT_VIDEODRIVER) == nullptr) {
        SDL_SetHint(SDL_HINT_VIDEODRIVER, "x11,kmsdrm,dummy");
    }
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
}

/// Without one, the window's surface is far quicker than emulated OpenGL.
bool presents_with_gpu() {
    std::error_code absent;
    return std::filesystem::exists("/dev/dri", absent);
}

/// On X11, SDL never moves a display that it knows, as when a mirrored projector is extended.
std::vector<Monitor> monitors_by_system() {
    const char* const driver = SDL_GetCurrentVideoDriver();
    if (driver == nullptr || std::string_view(driver) != "x11") return {};
    const Owned<::Display, XCloseDisplay> server(XOpenDisplay(nullptr));
    int major = 0;
    int minor = 0;
    if (!server || XRRQueryVersion(server.get(), &major, &minor) == 0 ||
        std::pair(major, minor) < std::pair(1, 5))
        return {};

    int count = 0;
    const Owned<XRRMonitorInfo, XRRFreeMonitors> found(
        XRRGetMonitors(server.get(), XDefaultRootWindow(server.get()), True, &count));
    if (!found) return {};
    std::vector<Monitor> monitors;
    for (const XRRMonitorInfo& monitor : std::span(found.get(), count)) {
        const Owned<char, XFree> name(XGetAtomName(server.get(), monitor.name));
        monitors.push_back(
            {name ? name.get() : "", {monitor.x, monitor.y, monitor.width, monitor.height}});
    }
    return monitors;
}

}  // namespace skerry::window
