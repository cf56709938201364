#pragma once

#include "ui/layout.hpp"
#include "ui/ui.hpp"

namespace skerry::window {

BoardView board_view(const ScreenLayout& layout, const game::World& world);

/// The current mode's board, and over it whatever is being pointed out.
Scene board_scene(const ScreenLayout& layout, const game::World& world,
                  std::span<const PointedCell> pointed);

/// Dims all of `window` but a circle.
std::vector<Scene> spotlight_scenes(Rect window, Point centre, const Palette& palette);

}  // namespace skerry::window
