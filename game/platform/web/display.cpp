#include "platform/display.hpp"

#include <algorithm>

#include "platform/web/page.hpp"

// The page's canvas takes the pixels that have changed, and no WebGL is needed.

namespace skerry::window {
namespace {

constexpr std::uint32_t in_canvas_order(std::uint32_t argb) {
    return 0xFF000000 | (argb & 0xFF) << 16 | (argb & 0xFF00) | (argb >> 16 & 0xFF);
}

}  // namespace

Video::Video() {
    // SDL would take every key from the browser, and knows no on-screen keyboard. See keys.js.
    SDL_SetHint(SDL_HINT_EMSCRIPTEN_KEYBOARD_ELEMENT, "#no-keys");
    start();
}

std::vector<std::string> Video::display_names() {
    return {};
}

std::optional<GridSize> Video::given_size() {
    return GridSize{page_css_height(), page_css_width()};
}

Display::Display(std::optional<GridSize> /*size*/, int /*display*/)
    : window_(checked(SDL_CreateWindow(nullptr, 0, 0, 1, 1, SDL_WINDOW_RESIZABLE))) {}

Display::~Display() = default;

Point Display::size() const {
    return {static_cast<float>(page_width()), static_cast<float>(page_height())};
}

void Display::set_fullscreen(bool fullscreen, int /*display*/) {
    if (fullscreen == fullscreen_on_.has_value()) return;
    fullscreen_on_ = fullscreen ? std::optional(0) : std::nullopt;
    page_set_fullscreen(fullscreen);
}

PixelView Display::canvas() {
    const GridSize wanted{page_height(), page_width()};
    if (pixels_.size() != wanted) pixels_ = Pixels(wanted);
    return PixelView::of(pixels_);
}

bool Display::take_damage() {
    return page_take_damage();
}

void Display::show(std::span<const PixelRect> changed) {
    static std::vector<std::uint32_t> rgba;
    for (const PixelRect area : changed) {
        rgba.resize(std::max(rgba.size(), GridSize{area.height(), area.width()}.cell_count()));
        auto next = rgba.begin();
        for (int row = area.top; row < area.top + area.height(); ++row) {
            const auto pixels = pixels_.row(row).subspan(area.left, area.width());
            next = std::ranges::transform(pixels, next, in_canvas_order).out;
        }
        page_show(rgba.data(), area.left, area.top, area.width(), area.height());
    }
}

}  // namespace skerry::window
