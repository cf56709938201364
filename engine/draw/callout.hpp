#pragma once

#include <string>

#include "draw/board_view.hpp"
#include "draw/scene.hpp"

namespace skerry {

/// A few words in a bubble that points at `subject` from below, or from above if there is no room.
void draw_callout(Scene& scene, const BoardView& view, Rect subject, std::string text, Colour fill,
                  Colour ink);

}  // namespace skerry
