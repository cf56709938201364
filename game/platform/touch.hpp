#pragma once

#include <SDL_events.h>

#include <cstdint>
#include <deque>
#include <optional>
#include <vector>

#include "draw/geometry.hpp"

namespace skerry::window {

/// Turns fingers into the mouse that does the same, so that nothing else need know of them. One
/// finger is the left button. Two are the middle button, which pans, and the wheel, which zooms.
class Touch {
public:
    /// `window` is its size in the units of SDL's mouse events.
    void take(const SDL_TouchFingerEvent& finger, Point window);
    /// Once a frame, with SDL's clock: a finger that rests starts to press.
    void wait_until(Uint32 milliseconds);
    bool has_mouse_events() const { return !events_.empty(); }
    std::optional<SDL_Event> next_mouse_event();

private:
    enum class Gesture : std::uint8_t {
        None,
        Undecided,  // a second finger may be about to land, and must find nothing painted
        Stroke,
        Pinch,
        Over,  // until the last finger lifts
    };
    struct Finger {
        SDL_FingerID id;
        Point at;
    };

    void land(Finger finger, Uint32 milliseconds);
    void move(Finger& finger, Point to);
    void lift(const Finger& finger);
    void begin_stroke();
    Point middle() const { return (fingers_[0].at + fingers_[1].at) * 0.5F; }
    float spread() const;
    void send_button(Uint8 button, bool pressed, Point at);
    void send_motion(Point to, Uint32 buttons);

    Gesture gesture_ = Gesture::None;
    std::vector<Finger> fingers_;
    std::vector<Point>
        trail_;  // where the mouse last was, or all that an undecided finger has crossed
    Uint32 landed_at_ = 0;
    std::deque<SDL_Event> events_;
};

}  // namespace skerry::window
