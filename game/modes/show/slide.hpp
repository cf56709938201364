#pragma once

#include "island/board.hpp"
#include "modes/maze/commands.hpp"
#include "shared/commands.hpp"

namespace skerry::game::show {

/// One scene of a show. It says everything about itself, so scenes can come in any order.
struct Slide {
    std::string headline;
    std::string sentence;

    std::variant<island::Board, maze_mode::Generate> subject;
    const maze::Solver* solver = nullptr;  // if a maze is to be solved, not carved
    View view = View::Log;                 // which the presenter layout shows as the board alone
    int speed = 6;
    std::optional<int> from;
    Play play;
};

/// The ordinary commands that put a slide on stage.
std::vector<game::Command> commands_for(const Slide& slide);

/// A board or a maze that nobody has seen, for the loop.
Slide fresh_slide(int number, Random& random);

}  // namespace skerry::game::show
