#pragma once

#include <memory>

#include "maze/maze.hpp"
#include "replay/narrator.hpp"

namespace skerry::maze {

/// For a recording of the backtracker carving `maze`.
std::shared_ptr<const Narrator> carving_narrator(std::shared_ptr<const Maze> maze);
/// For a recording of the backtracker solving `maze`.
std::shared_ptr<const Narrator> solving_narrator(std::shared_ptr<const Maze> maze);

}  // namespace skerry::maze
