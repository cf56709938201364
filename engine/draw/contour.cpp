#include "draw/contour.hpp"

namespace skerry {

Contour& Contour::add(Verb verb, std::initializer_list<Point> points) {
    if (verbs_.empty()) {
        // Room for an ellipse, since most contours are no longer.
        verbs_.reserve(8);
        points_.reserve(16);
    }
    verbs_.push_back(verb);
    for (const Point point : points) points_.push_back(point);
    return *this;
}

}  // namespace skerry
