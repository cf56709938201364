#include "platform/display.hpp"

#include <algorithm>

#include <filesystem>

namespace skerry::window {
namespace {

/// Without a GPU, the window's own surface is far quicker than emulated OpenGL.
bool has_gpu() {
#ifdef __linux__
    std::error_code absent;
    return std::filesystem::exists("/dev/dri", absent);
#else
    return true;
#endif
}

bool can_draw_on_surface(SDL_Window* window) {
    const char* const driver = SDL_GetHint(SDL_HINT_RENDER_DRIVER);
    if (driver == nullptr || std::string_view(driver) != "software") return false;
    const SDL_Surface* const surface = SDL_GetWindowSurface(window);
    return surface != nullptr && (surface->format->format == SDL_PIXELFORMAT_RGB888 ||
                                  surface->format->format == SDL_PIXELFORMAT_ARGB8888);
}

int existing_display(int display) {
    return display < SDL_GetNumVideoDisplays() ? display : 0;
}

GridSize comfortable_size(int display) {
    SDL_Rect usable{0, 0, 1280, 720};
    SDL_GetDisplayUsableBounds(display, &usable);
    // The frame and the title bar come on top, and their size is not known until the window is up.
    constexpr GridSize decoration{48, 16};
    return {std::min(usable.h - decoration.rows, std::max(720, usable.h * 5 / 6)),
            std::min(usable.w - decoration.cols, std::max(1280, usable.h * 40 / 27))};
}

}  // namespace

Video::Video() {
    // Hints give way to environment variables of the same name.
    if (!has_gpu()) {
        SDL_SetHint(SDL_HINT_RENDER_DRIVER, "software");
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    }
#ifdef __linux__
    // Merely looking for a Wayland server that is not there prints an error.
    if (SDL_getenv("WAYLAND_DISPLAY") == nullptr && SDL_GetHint(SDL_HINT_VIDEODRIVER) == nullptr) {
        SDL_SetHint(SDL_HINT_VIDEODRIVER, "x11,kmsdrm,dummy");
    }
#endif
    SDL_SetHint(SDL_HINT_VIDEO_MINIMIZE_ON_FOCUS_LOSS, "0");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");
    start();
}

std::optional<GridSize> Video::given_size() {
    return std::nullopt;
}

std::vector<std::string> Video::display_names() {
    std::vector<std::string> names;
    for (int display = 0; display < SDL_GetNumVideoDisplays(); ++display) {
        const char* const name = SDL_GetDisplayName(display);
        names.emplace_back(name == nullptr ? "" : name);
    }
    return names;
}

Display::Display(std::optional<GridSize> size, int display) {
    display = existing_display(display);
    const GridSize wanted = size.value_or(comfortable_size(display));
    const auto centred = static_cast<int>(SDL_WINDOWPOS_CENTERED_DISPLAY(display));
    window_.reset(checked(SDL_CreateWindow("Skerry", centred, centred, wanted.cols, wanted.rows,
                                           SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI)));
    if (!can_draw_on_surface(window())) {
        const Uint32 flags = has_gpu() ? SDL_RENDERER_PRESENTVSYNC : 0;
        renderer_.reset(checked(SDL_CreateRenderer(window(), -1, flags)));
    }
    SDL_AddEventWatch(notice_damage, this);
}

Display::~Display() {
    SDL_DelEventWatch(notice_damage, this);
}

int Display::notice_damage(void* display, SDL_Event* event) {
    const bool window_lost =
        event->type == SDL_WINDOWEVENT && (event->window.event == SDL_WINDOWEVENT_EXPOSED ||
                                           event->window.event == SDL_WINDOWEVENT_SIZE_CHANGED);
    const bool texture_lost = event->type == SDL_RENDER_DEVICE_RESET;
    if (texture_lost) static_cast<Display*>(display)->pixels_ = {};
    if (window_lost || texture_lost) static_cast<Display*>(display)->damaged_ = true;
    return 0;
}

Point Display::size() const {
    int width = 0;
    int height = 0;
    if (renderer_) {
        SDL_GetRendererOutputSize(renderer_.get(), &width, &height);
    } else {
        const SDL_Surface* const surface = checked(SDL_GetWindowSurface(window()));
        width = surface->w;
        height = surface->h;
    }
    return {static_cast<float>(width), static_cast<float>(height)};
}

bool Display::take_damage() {
    return std::exchange(damaged_, false);
}

void Display::set_fullscreen(bool fullscreen, int display) {
    const auto wanted = fullscreen ? std::optional(existing_display(display)) : std::nullopt;
    if (wanted == fullscreen_on_) return;
    fullscreen_on_ = wanted;
    SDL_SetWindowFullscreen(window(), 0);
    if (!wanted) return;
    if (SDL_GetWindowDisplayIndex(window()) != *wanted) {
        const auto centred = static_cast<int>(SDL_WINDOWPOS_CENTERED_DISPLAY(*wanted));
        SDL_SetWindowPosition(window(), centred, centred);
    }
    // The desktop's own mode: no flicker on a projector, and it follows a change of resolution.
    SDL_SetWindowFullscreen(window(), SDL_WINDOW_FULLSCREEN_DESKTOP);
}

PixelView Display::canvas() {
    if (!renderer_) {
        const SDL_Surface* const surface = checked(SDL_GetWindowSurface(window()));
        return {static_cast<std::uint32_t*>(surface->pixels),
                {surface->h, surface->w},
                surface->pitch / 4};
    }
    const GridSize wanted{std::max(1, static_cast<int>(size().y)),
                          std::max(1, static_cast<int>(size().x))};
    if (pixels_.size() != wanted) {
        pixels_ = Pixels(wanted);
        texture_.reset(
            checked(SDL_CreateTexture(renderer_.get(), SDL_PIXELFORMAT_RGB888,
                                      SDL_TEXTUREACCESS_STREAMING, wanted.cols, wanted.rows)));
    }
    return PixelView::of(pixels_);
}

void Display::show(std::span<const PixelRect> changed) {
    if (changed.empty()) return;
    std::vector<SDL_Rect> rects;
    for (const PixelRect area : changed) {
        rects.push_back({area.left, area.top, area.width(), area.height()});
    }
    if (!renderer_) {
        SDL_UpdateWindowSurfaceRects(window(), rects.data(), static_cast<int>(rects.size()));
        return;
    }
    for (const SDL_Rect& rect : rects) {
        SDL_UpdateTexture(texture_.get(), &rect, &pixels_[{rect.y, rect.x}],
                          4 * pixels_.size().cols);
    }
    SDL_RenderCopy(renderer_.get(), texture_.get(), nullptr, nullptr);
    SDL_RenderPresent(renderer_.get());
}

}  // namespace skerry::window
