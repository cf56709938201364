#pragma once

#include <span>
#include <string>

#include "core/progress.hpp"
#include "draw/scene.hpp"

namespace skerry {

/// An SVG with the pages one below another. Advances `progress` by one a shape.
/// It is written here because cairo would turn text into outlines.
std::string svg_of(std::span<const Scene> pages, float pixels_per_inch, const std::string& title,
                   Progress& progress);

}  // namespace skerry
