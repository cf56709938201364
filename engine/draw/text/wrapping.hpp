#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "draw/fonts.hpp"

namespace skerry {

/// Breaks `text` into lines no wider than `most`: between words or ideographs where it can, and
/// never inside a cluster.
std::vector<std::string> wrapped_text(std::string_view text, float most, float size,
                                      Font font = Font::Regular);

/// Cut short with "…" if it is wider than `most`.
std::string fitted_text(std::string_view text, float most, float size, Font font = Font::Regular);

/// The largest whole size, up to `size`, at which `text` is no wider than `most`.
float size_to_fit(std::string_view text, float most, float size, Font font = Font::Regular);

}  // namespace skerry
