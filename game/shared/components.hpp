#pragma once

#include <vector>

#include "draw/board_view.hpp"
#include "replay/flashes.hpp"

// Short-lived things on the board, as plain data. effects.hpp has the systems that move them.

namespace skerry::game {

struct Life {
    float age = 0;  // seconds
    float span = 1;

    float spent() const { return age / span; }
};

struct Body {
    BoardPoint position;
    BoardPoint velocity;  // cells a second
    float gravity = 0;
};

struct Confetto {
    Life life;
    Body body;
    int colour = 0;  // an index into Palette::series
};

struct Ripple {
    Life life;
    Cell cell;
};

struct Entities {
    std::vector<Flash> flashes;
    std::vector<Confetto> confetti;
    std::vector<Ripple> ripples;
};

}  // namespace skerry::game
