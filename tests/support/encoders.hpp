#pragma once

#include <string>

#include "maze/formats/pictures/raster.hpp"

// Pictures as other programs save them.

namespace skerry::test {

std::string as_png(const maze::Raster& raster);
std::string as_jpeg(const maze::Raster& raster, int quality);
std::string as_bmp(const maze::Raster& raster);
/// In 128 greys.
std::string as_gif(const maze::Raster& raster);

}  // namespace skerry::test
