#pragma once

#include "world.hpp"

namespace skerry::window {

/// Where everything floats on the sea. Parts that there is no use for just now are empty.
struct ScreenLayout {
    float scale = 1;       // pixels to one of the design's
    bool compact = false;  // a small window: targets are large, and the cards open as sheets
    Rect window;
    Rect board;
    Rect top_bar;
    Rect summary;  // a few figures, while the card of figures is folded away
    Rect tools;
    Rect controls;
    Rect figures;
    Rect status;
    Rect shelf;
    Rect transport;

    // Only in the presenter layout.
    float text_size = 0;
    Rect headline;
    Rect caption;
    Rect inside_view;
};

/// `pixel_ratio` is above 1 on a HiDPI screen.
ScreenLayout layout_for(Point window, float pixel_ratio, const game::World& world);

}  // namespace skerry::window
