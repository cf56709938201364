#pragma once

#include <optional>
#include <string>

#include "core/grid.hpp"
#include "draw/scene.hpp"

namespace skerry {

enum class Module : std::uint8_t { Light, Dark };
using QrCode = Grid<Module>;

/// Nothing, if the link is too long for one. What follows its # must not depend on letter case:
/// capitals take a third less room, which makes larger squares for the back of a room.
std::optional<QrCode> qr_code_of(const std::string& link);

/// Black on white whatever the theme, with its margin, and in whole pixels.
void draw_qr_code(Scene& scene, const QrCode& code, Rect room);

}  // namespace skerry
