#include "platform/touch.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

#include <cmath>

#include "platform/sdl.hpp"

namespace skerry::window {
namespace {

/// Fingers on a window of 100×100.
struct Hand {
    Touch touch;
    float zoom = 1;

    void finger(Uint32 type, SDL_FingerID id, float x, float y) {
        touch.take({.type = type, .fingerId = id, .x = x / 100, .y = y / 100}, {100, 100});
    }
    /// What the mouse has done since this was last asked.
    std::string mouse() {
        std::vector<std::string> done;
        while (const auto event = touch.next_mouse_event()) {
            const SDL_MouseButtonEvent& button = event->button;
            if (event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_MOUSEBUTTONUP) {
                done.push_back(fmt::format("{} {} {},{}",
                                           button.button == SDL_BUTTON_LEFT ? "left" : "middle",
                                           button.state != 0 ? "down" : "up", button.x, button.y));
            } else if (event->type == SDL_MOUSEMOTION && event->motion.state != 0) {
                done.push_back(fmt::format("drag {},{}", event->motion.x, event->motion.y));
            } else if (event->type == SDL_MOUSEWHEEL) {
                zoom *= std::pow(zoom_per_notch, event->wheel.preciseY);
            }
        }
        return fmt::format("{}", fmt::join(done, "; "));
    }
};

TEST_CASE("a tap is a click where the finger landed, however it trembles") {
    Hand hand;
    hand.finger(SDL_FINGERDOWN, 7, 10, 20);
    hand.finger(SDL_FINGERMOTION, 7, 13, 22);
    CHECK(hand.mouse().empty());
    hand.finger(SDL_FINGERUP, 7, 13, 22);
    CHECK(hand.mouse() == "left down 10,20; left up 10,20");
}

TEST_CASE("a stroke loses none of the way that it went while a second finger was awaited") {
    Hand hand;
    hand.finger(SDL_FINGERDOWN, 1, 10, 10);
    hand.finger(SDL_FINGERMOTION, 1, 30, 10);
    hand.finger(SDL_FINGERMOTION, 1, 30, 30);
    hand.touch.wait_until(100);
    CHECK(hand.mouse() == "left down 10,10; drag 30,10; drag 30,30");
    hand.finger(SDL_FINGERMOTION, 1, 50, 30);
    hand.finger(SDL_FINGERUP, 1, 50, 30);
    CHECK(hand.mouse() == "drag 50,30; left up 50,30");
}

TEST_CASE("two fingers zoom and pan, and the one that stays longer paints nothing") {
    Hand hand;
    hand.finger(SDL_FINGERDOWN, 1, 40, 50);
    hand.touch.wait_until(200);
    hand.finger(SDL_FINGERDOWN, 2, 60, 50);
    hand.finger(SDL_FINGERMOTION, 2, 80, 50);
    hand.finger(SDL_FINGERUP, 2, 80, 50);
    hand.finger(SDL_FINGERMOTION, 1, 10, 10);
    hand.touch.wait_until(2000);
    hand.finger(SDL_FINGERUP, 1, 10, 10);
    CHECK(hand.mouse() == "middle down 50,50; drag 60,50; middle up 60,50");
    CHECK(hand.zoom == doctest::Approx(2));
}

}  // namespace
}  // namespace skerry::window
