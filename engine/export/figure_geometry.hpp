#pragma once

#include <functional>

#include "draw/scene.hpp"
#include "export/pixels.hpp"

namespace skerry {

/// A rectangle that holds all the ink, and perhaps a little more.
Rect ink_of(const Figure& figure);
PixelRect ink_of(const Drawing& drawing, float scale);

/// Cuts a stroked figure into short ones, whose round ends make the joints.
void for_each_part(const Figure& figure, const std::function<void(const Figure&)>& take);

}  // namespace skerry
