#pragma once

#include "world.hpp"

namespace skerry::window {

/// Where everything is docked. Parts that there is no room or no use for are empty.
struct ScreenLayout {
    float scale = 1;  // pixels to one of the design's
    Rect board;
    Rect figures;

    Rect top_bar;
    Rect controls;
    Rect board_header;
    Rect shelf;
    Rect transport;
    Rect status;

    // Only in the presenter layout.
    float text_size = 0;
    Rect headline;
    Rect caption;
    Rect inside_view;
};

ScreenLayout layout_for(Point window, const game::World& world);

}  // namespace skerry::window
