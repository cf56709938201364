#pragma once

#include <memory>
#include <vector>

#include "draw/scene.hpp"
#include "export/fingerprint.hpp"
#include "export/pixels.hpp"

namespace skerry {

/// An Image fitted to the pixels of `area`. Rows repeat when it is enlarged, and copying them is
/// several times quicker than a general scaler.
class StretchedImage {
public:
    StretchedImage(const Image& image, Point origin, PixelRect area);

    /// Of what shows in `part` of the area.
    Fingerprint fingerprint(PixelRect part) const;
    void draw(PixelRect part, PixelView target) const;

private:
    std::shared_ptr<const Pixels> pixels_;
    PixelRect area_;
    // Which of the image's rows and columns each of the area's shows.
    std::vector<int> rows_;
    std::vector<int> cols_;
};

}  // namespace skerry
