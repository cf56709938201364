#pragma once

#include <vector>

#include "core/cell.hpp"

// Short-lived things on the board, as plain data. effects.hpp has the systems that move them.

namespace skerry::game {

struct Life {
    float age = 0;  // seconds
    float span = 1;

    float spent() const { return age / span; }
};

struct Ripple {
    Life life;
    Cell cell;
    bool sparkles = false;  // for something won
};

struct Entities {
    std::vector<Ripple> ripples;
};

}  // namespace skerry::game
