#include "export/stretched_image.hpp"

#include <algorithm>
#include <span>

namespace skerry {
namespace {

/// Which of `count` source pixels each of `shown` pixels takes, from pixel `first`.
std::vector<int> nearest_sources(int first, int shown, double start, double length, int count) {
    std::vector<int> sources(shown);
    for (int pixel = 0; pixel < shown; ++pixel) {
        const double along = (first + pixel + 0.5 - start) / length;
        sources[pixel] = std::clamp(static_cast<int>(along * count), 0, count - 1);
    }
    return sources;
}

}  // namespace

StretchedImage::StretchedImage(const Image& image, Point origin, PixelRect area)
    : pixels_(image.pixels),
      area_(area),
      rows_(nearest_sources(area.top, area.height(), image.rect.y - origin.y, image.rect.height,
                            pixels_->size().rows)),
      cols_(nearest_sources(area.left, area.width(), image.rect.x - origin.x, image.rect.width,
                            pixels_->size().cols)) {}

Fingerprint StretchedImage::fingerprint(PixelRect part) const {
    const auto rows = std::span(rows_).subspan(part.top - area_.top, part.height());
    const auto cols = std::span(cols_).subspan(part.left - area_.left, part.width());
    Fingerprint shown = Fingerprint().with(rows, cols);
    for (int last = -1; const int row : rows) {
        if (row == last) continue;
        last = row;
        shown = shown.with(pixels_->row(row).subspan(cols[0], cols.back() - cols[0] + 1));
    }
    return shown;
}

void StretchedImage::draw(PixelRect part, PixelView target) const {
    const auto cols = std::span(cols_).subspan(part.left - area_.left, part.width());
    for (int y = part.top; y < part.bottom; ++y) {
        std::uint32_t* const out = target.row(y) + part.left;
        const int row = rows_[y - area_.top];
        if (y > part.top && row == rows_[y - area_.top - 1]) {
            std::copy_n(out - target.stride, part.width(), out);
        } else {
            const auto source = pixels_->row(row);
            std::ranges::transform(cols, out, [&](int col) { return source[col]; });
        }
    }
}

}  // namespace skerry
