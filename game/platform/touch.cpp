#include "platform/touch.hpp"

#include <algorithm>
#include <cmath>

#include "platform/sdl.hpp"

namespace skerry::window {
namespace {

constexpr float tremor = 8;  // a finger that strays less than this has not moved
constexpr Uint32 moving_finger_waits_ms = 80;
constexpr Uint32 resting_finger_waits_ms = 350;

float gap_between(Point a, Point b) {
    return std::hypot(a.x - b.x, a.y - b.y);
}

Sint32 nearest_whole(float coordinate) {
    return static_cast<Sint32>(std::lround(coordinate));
}

}  // namespace

void Touch::take(const SDL_TouchFingerEvent& finger, Point window) {
    const Point at{finger.x * window.x, finger.y * window.y};
    const auto known = std::ranges::find(fingers_, finger.fingerId, &Finger::id);
    if (known == fingers_.end()) {
        if (finger.type == SDL_FINGERDOWN) land({finger.fingerId, at}, finger.timestamp);
    } else if (finger.type == SDL_FINGERUP) {
        lift(*known);
    } else {
        move(*known, at);
    }
}

void Touch::wait_until(Uint32 milliseconds) {
    if (gesture_ != Gesture::Undecided) return;
    const Uint32 waits = trail_.size() > 1 ? moving_finger_waits_ms : resting_finger_waits_ms;
    if (milliseconds - landed_at_ >= waits) begin_stroke();
}

std::optional<SDL_Event> Touch::next_mouse_event() {
    if (events_.empty()) return std::nullopt;
    const SDL_Event event = events_.front();
    events_.pop_front();
    return event;
}

void Touch::land(Finger finger, Uint32 milliseconds) {
    fingers_.push_back(finger);
    if (fingers_.size() == 1) {
        gesture_ = Gesture::Undecided;
        trail_ = {finger.at};
        landed_at_ = milliseconds;
    } else if (fingers_.size() == 2) {
        if (gesture_ == Gesture::Stroke) send_button(SDL_BUTTON_LEFT, false, fingers_[0].at);
        gesture_ = Gesture::Pinch;
        send_motion(middle(), 0);
        send_button(SDL_BUTTON_MIDDLE, true, middle());
    }
}

void Touch::move(Finger& finger, Point to) {
    const float spread_before = gesture_ == Gesture::Pinch ? spread() : 0;
    finger.at = to;
    if (gesture_ == Gesture::Undecided) {
        if (trail_.size() > 1 || gap_between(trail_.front(), to) > tremor) trail_.push_back(to);
    } else if (gesture_ == Gesture::Stroke) {
        send_motion(to, SDL_BUTTON_LMASK);
    } else if (gesture_ == Gesture::Pinch) {
        send_motion(middle(), SDL_BUTTON_MMASK);
        const float notches = std::log(spread() / spread_before) / std::log(zoom_per_notch);
        events_.push_back({.wheel = {.type = SDL_MOUSEWHEEL, .preciseY = notches}});
    }
}

void Touch::lift(const Finger& finger) {
    if (gesture_ == Gesture::Undecided) begin_stroke();
    if (gesture_ == Gesture::Stroke) send_button(SDL_BUTTON_LEFT, false, trail_.back());
    if (gesture_ == Gesture::Pinch) send_button(SDL_BUTTON_MIDDLE, false, middle());
    fingers_.erase(fingers_.begin() + (&finger - fingers_.data()));
    gesture_ = fingers_.empty() ? Gesture::None : Gesture::Over;
    // Nothing stays lit under a finger that has gone.
    events_.push_back({.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_LEAVE}});
}

void Touch::begin_stroke() {
    gesture_ = Gesture::Stroke;
    const std::vector<Point> trail = trail_;
    send_motion(trail.front(), 0);
    send_button(SDL_BUTTON_LEFT, true, trail.front());
    for (std::size_t next = 1; next < trail.size(); ++next)
        send_motion(trail[next], SDL_BUTTON_LMASK);
}

float Touch::spread() const {
    return std::max(tremor, gap_between(fingers_[0].at, fingers_[1].at));
}

void Touch::send_button(Uint8 button, bool pressed, Point at) {
    events_.push_back({.button = {.type = pressed ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                  .which = SDL_TOUCH_MOUSEID,
                                  .button = button,
                                  .state = static_cast<Uint8>(pressed),
                                  .x = nearest_whole(at.x),
                                  .y = nearest_whole(at.y)}});
}

void Touch::send_motion(Point to, Uint32 buttons) {
    trail_ = {to};
    events_.push_back({.motion = {.type = SDL_MOUSEMOTION,
                                  .which = SDL_TOUCH_MOUSEID,
                                  .state = buttons,
                                  .x = nearest_whole(to.x),
                                  .y = nearest_whole(to.y)}});
}

}  // namespace skerry::window
