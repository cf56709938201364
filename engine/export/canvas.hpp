#pragma once

#include <span>
#include <string>

#include "core/progress.hpp"
#include "draw/scene.hpp"
#include "export/pixels.hpp"

namespace skerry {

/// The most pixels along either side of a drawn picture, which is cairo's own limit.
inline constexpr int max_picture_extent = 32'767;

/// The pixels that cover `bounds`. Refuses more than max_picture_extent.
GridSize pixel_size_of(Rect bounds);

/// Draws `scene` over white. `pixels` takes its size, and keeps its memory from frame to frame.
void rasterise(const Scene& scene, Pixels& pixels);

/// A PDF with one page a scene. Advances `progress` by one a shape.
std::string pdf_of(std::span<const Scene> pages, float pixels_per_inch, const std::string& title,
                   Progress& progress);

}  // namespace skerry
