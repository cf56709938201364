#pragma once

#include <optional>

#include "core/files.hpp"

namespace skerry {

std::optional<Path> home_folder();

/// Skerry's folder by the XDG Base Directory Specification, made if need be.
std::optional<Path> xdg_data_folder();

}  // namespace skerry
