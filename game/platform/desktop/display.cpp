#include "platform/display.hpp"
#include "platform/desktop/video_system.hpp"

#include <algorithm>

namespace skerry::window {
namespace {

bool can_draw_on_surface(SDL_Window* window) {
    const char* const driver = SDL_GetHint(SDL_HINT_RENDER_DRIVER);
    if (driver == nullptr || std::string_view(driver) != "software") return false;
    const SDL_Surface* const surface = SDL_GetWindowSurface(window);
    return surface != nullptr && (surface->format->format == SDL_PIXELFORMAT_RGB888 ||
                                  surface->format->format == SDL_PIXELFORMAT_ARGB8888);
}

constexpr double monitors_stale_ms = 500;

std::vector<Monitor> monitors() {
    std::vector<Monitor> found = monitors_by_system();
    if (!found.empty()) return found;
    for (int display = 0; display < SDL_GetNumVideoDisplays(); ++display) {
        const char* const name = SDL_GetDisplayName(display);
        found.push_back({name == nullptr ? "" : name});
        SDL_GetDisplayBounds(display, &found.back().bounds);
    }
    return found;
}

/// A display that is gone means the first.
SDL_Rect bounds_of(int display) {
    const std::vector<Monitor> all = monitors();
    return all.empty() ? SDL_Rect{} : all[display < std::ssize(all) ? display : 0].bounds;
}

SDL_Point corner_to_centre(GridSize window, SDL_Rect monitor) {
    return {monitor.x + std::max(monitor.w - window.cols, 0) / 2,
            monitor.y + std::max(monitor.h - window.rows, 0) / 2};
}

GridSize comfortable_size(int display) {
    SDL_Rect usable{0, 0, 1280, 720};
    SDL_GetDisplayUsableBounds(display < SDL_GetNumVideoDisplays() ? display : 0, &usable);
    // The frame and the title bar come on top, and their size is not known until the window is up.
    constexpr GridSize decoration{48, 16};
    return {std::min(usable.h - decoration.rows, std::max(720, usable.h * 5 / 6)),
            std::min(usable.w - decoration.cols, std::max(1280, usable.h * 40 / 27))};
}

}  // namespace

Video::Video() {
    // Hints give way to environment variables of the same name.
    if (!presents_with_gpu()) {
        SDL_SetHint(SDL_HINT_RENDER_DRIVER, "software");
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    }
    hint_video_system();
    SDL_SetHint(SDL_HINT_VIDEO_MINIMIZE_ON_FOCUS_LOSS, "0");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");

    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");
    start();
}

std::optional<GridSize> Video::given_size() {
    return std::nullopt;
}

std::vector<std::string> Video::display_names() {
    std::vector<std::string> names;
    for (const Monitor& monitor : monitors()) names.push_back(monitor.name);
    return names;
}

Display::Display(std::optional<GridSize> size, int display) {
    const GridSize wanted = size.value_or(comfortable_size(display));
    const SDL_Point corner = corner_to_centre(wanted, bounds_of(display));
    window_.reset(checked(SDL_CreateWindow("Skerry", corner.x, corner.y, wanted.cols, wanted.rows,
                                           SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI)));
    if (!can_draw_on_surface(window())) {
        const Uint32 flags = presents_with_gpu() ? SDL_RENDERER_PRESENTVSYNC : 0;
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
    const auto asked = fullscreen ? std::optional(display) : std::nullopt;
    const bool is_new = std::exchange(fullscreen_on_, asked) != asked;
    if (!is_new && (!fullscreen || since_monitors_read_.milliseconds() < monitors_stale_ms)) return;
    // SDL has no event of its own for a monitor that moves, and the loop must wake for that.
    SDL_EventState(SDL_SYSWMEVENT, fullscreen ? SDL_ENABLE : SDL_DISABLE);
    since_monitors_read_ = {};
    const SDL_Rect monitor = fullscreen ? bounds_of(display) : SDL_Rect{};
    if (SDL_RectEquals(&monitor, &filled_) == SDL_TRUE) return;
    filled_ = monitor;

    SDL_SetWindowFullscreen(window(), 0);
    if (!fullscreen) return;
    GridSize size;
    SDL_Point centre;
    SDL_GetWindowSize(window(), &size.cols, &size.rows);
    SDL_GetWindowPosition(window(), &centre.x, &centre.y);
    centre = {centre.x + size.cols / 2, centre.y + size.rows / 2};
    if (SDL_PointInRect(&centre, &monitor) == SDL_FALSE) {
        const SDL_Point corner = corner_to_centre(size, monitor);
        SDL_SetWindowPosition(window(), corner.x, corner.y);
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
