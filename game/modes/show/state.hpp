#pragma once

#include <deque>

#include "modes/island/state.hpp"
#include "modes/maze/state.hpp"
#include "modes/show/slide.hpp"
#include "shared/stage.hpp"

namespace skerry::game::show {

/// What the show borrows, and gives back when it ends.
struct Borrowed {
    island_mode::State island;
    maze_mode::State maze;
    Stage island_stage;
    Stage maze_stage;
    Mode mode = Mode::Island;
    View view = View::Log;
    int speed = 0;
    bool fullscreen = false;
};

struct State {
    bool running = false;
    bool loops = false;
    std::shared_ptr<const Script> script;  // null in a loop of fresh slides
    int number = 0;
    Slide slide;
    std::deque<game::Command> cues;  // still to send; each waits for the work of the one before
    bool holds = false;              // the slide has a pause of its own that is not yet over

    // Seconds, for the loop.
    double on_stage = 0;
    double standing_still = 0;
    double visitor_has = 0;

    Borrowed before;
};

}  // namespace skerry::game::show
