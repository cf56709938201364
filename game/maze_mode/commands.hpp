#pragma once

#include <variant>

#include "maze/catalog.hpp"

namespace skerry::game {
struct World;
}

namespace skerry::game::maze_mode {

/// Carves a new maze with no mask and no braid, and plays the carving.
struct Generate {
    GridSize size;
    const maze::Generator* generator;
    RngNumber rng;
};
/// Plays a solver on the finished maze. Ends that are not placed yet become its corners.
struct Solve {
    const maze::Solver* solver;
};

using Command = std::variant<Generate, Solve>;

void carry_out(World& world, const Command& command);

}  // namespace skerry::game::maze_mode
