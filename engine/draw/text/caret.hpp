#pragma once

#include <cstddef>
#include <vector>

#include "draw/text/shaping.hpp"

// Between places in a line's text, in bytes, and places along it, in pixels.

namespace skerry {

float caret_x(const ShapedLine& line, std::size_t byte);
/// The nearest place that is not inside a cluster.
std::size_t caret_near(const ShapedLine& line, float x);

struct Stretch {
    float left = 0;
    float right = 0;
};

/// Where the text from `begin` to `end` is seen. With mixed directions that is in several pieces.
std::vector<Stretch> stretches_of(const ShapedLine& line, std::size_t begin, std::size_t end);

}  // namespace skerry
