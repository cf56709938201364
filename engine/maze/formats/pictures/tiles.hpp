#pragma once

#include <optional>

#include "maze/formats/pictures/tones.hpp"

namespace skerry::maze {

/// If the picture is equal tiles with lines between them, the picture that has a pixel for each.
std::optional<Raster> without_tile_lines(const Raster& raster, const Tones& shades,
                                         Progress& progress);

}  // namespace skerry::maze
