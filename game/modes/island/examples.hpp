#pragma once

#include <span>
#include <vector>

#include "draw/geometry.hpp"
#include "island/board.hpp"

namespace skerry::game::island_mode {

/// A board from examples/, whose file is named NUMBER-NAME.txt.
struct Example {
    std::string_view name;
    island::Board board;
};

std::span<const Example> examples();

/// The seas for a first launch. From nearly every cell of each, the island soon backtracks and then
/// succeeds.
std::vector<island::Board> welcome_seas();
/// The one that fills `room` best, with cells that are large enough to touch.
island::Board welcome_sea(Point room);

}  // namespace skerry::game::island_mode
