#pragma once

#include "draw/contour.hpp"
#include "maze/grids/cells.hpp"

namespace skerry {

/// A place where bands meet: hedges at a corner between cells, or a path in the middle of one.
struct Junction {
    maze::Sides arms;
    /// A bit for each quarter that is filled between its arms, clockwise from the top right.
    unsigned filled = 0;
};

struct Band {
    Point centre;
    float half_width = 0;
    float rounding = 0;  // the radius inside a bend
    float bump = 0;      // if above 0, the edge is a row of bumps about this long
};

/// The rounded outline of a junction. It is cut off at `square`, where the next one takes over.
Contour junction_outline(Junction junction, Band band, Rect square);

}  // namespace skerry
