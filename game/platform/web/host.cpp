#include "platform/host.hpp"

#include <nlohmann/json.hpp>

#include <utility>

#include "platform/sdl.hpp"
#include "platform/web/page.hpp"

namespace skerry::window::host {
namespace {

std::function<NextFrame()>& frame_function() {
    static std::function<NextFrame()> frame;
    return frame;
}

}  // namespace

void run_frames(std::function<NextFrame()> frame) {
    frame_function() = std::move(frame);
    SDL_AddEventWatch(
        [](void* /*data*/, SDL_Event* event) {
            if (event->type != SDL_POLLSENTINEL) page_ask_for_frame();
            return 0;
        },
        nullptr);
    page_start();
}

extern "C" NextFrame skerry_frame() {
    const NextFrame next = frame_function()();
    page_set_typing(SDL_IsTextInputActive() == SDL_TRUE);
    return next;
}

std::optional<std::string> site() {
    return Owned<char, SDL_free>(page_address()).get();
}

void copy(const std::string& text) {
    page_copy(text.c_str());
}

void ask_for_paste() {
    page_ask_for_paste();
}

bool has_folders() {
    return false;
}

void ask_for_file() {
    page_ask_for_file();
}

void describe(const std::function<Description()>& description) {
    if (!page_wants_description()) return;
    const auto [status, landmarks] = description();
    nlohmann::json all = nlohmann::json::array();
    for (const auto& [name, rect, is_button] : landmarks) {
        all.push_back({name, is_button, rect.x, rect.y, rect.width, rect.height});
    }
    const std::string json = all.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    page_describe(status.c_str(), json.c_str());
}

}  // namespace skerry::window::host
