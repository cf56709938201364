#pragma once

#include <span>

#include "island/board.hpp"

namespace skerry::game::island_mode {

/// A board from examples/, whose file is named NUMBER-NAME.txt.
struct Example {
    std::string_view name;
    island::Board board;
};

std::span<const Example> examples();

}  // namespace skerry::game::island_mode
